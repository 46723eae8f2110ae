"""The dialogs. All but `files` are imported on first use, to keep the launch quick."""
