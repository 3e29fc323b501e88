"""A folder for each feature, found by its `setup`. None imports another."""
