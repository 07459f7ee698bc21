"""An application with its documents: reading each, and checking what it states against them."""
