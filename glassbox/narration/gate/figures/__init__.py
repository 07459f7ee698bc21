"""Matching each number in a text to the truth that it stands for."""
