"""Files to applications: JSON, YAML, JSON Lines, tables, MISMO, and the documents of a package."""
