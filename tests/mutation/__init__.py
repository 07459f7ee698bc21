"""Mutation testing of the code that decides. See docs/testing.md."""
