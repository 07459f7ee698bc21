"""What is true of a decision, in the topics that a text is read in."""
