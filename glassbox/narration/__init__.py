"""A model puts a sealed decision into words, and a gate that uses no model checks them."""

from glassbox.domain.narration import Speaker

ANALYSTS = (Speaker.AFFORDABILITY, Speaker.RISK, Speaker.COLLATERAL)
