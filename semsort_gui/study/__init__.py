"""The ask-answer-learn loop, and the file that keeps it."""
