"""Tables as applications: CSV and its kin, workbooks and Parquet, and maps from other layouts."""
