"""Having a model label a text, with its confidence and its evidence. Loans, documents and cards all do."""
