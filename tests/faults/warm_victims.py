"""Imported by the process that victims are forked from, so that each is at work at once."""

from tests.faults import victims

victims.warm_up()
