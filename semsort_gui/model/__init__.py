"""The measure, the learners and the model that they produce."""
