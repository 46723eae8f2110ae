"""What a model has learned, and why: the numbers behind the Explore, Ranking and Shifts pages."""
