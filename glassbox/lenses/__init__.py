"""Five lenses on what a model wrote, and the trust card.

The modules here are the methods, which know nothing of what is audited. `loans` applies them to a decision's
words, `documents` to a model's verdict on any text, and `cards` to an answer. None of the three uses another.
"""
