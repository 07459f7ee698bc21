"""One module for each way in which a text can be wrong."""
