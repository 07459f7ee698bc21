"""Reading a text into sentences of marks. Nothing here knows of a decision."""
