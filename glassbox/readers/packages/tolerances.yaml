# How closely documents must bear an application out. No law sets these: they are GlassBox's own choices.

# The shares by which a document's figure may be `under` or `over` the stated one.
figures:
  pay_stub: {under: 0.05, over: 0.10}
  # Box 1 is last year's pay, less what went into a retirement plan.
  w2: {under: 0.10, over: 0.10}
  # Where a pay stub has verified the income already.
  w2_beside_pay_stub: {under: 0.25, over: 0.25}
  bank_statement: {under: 0.10, over: 0.10}
  appraisal: {under: 0, over: 0.10}

# The most days from a document's date to the day on which the application was received.
max_age_days:
  pay_stub: 30
  # From the end of its year. The next one is not due until 31 January.
  w2: 400
  bank_statement: 60
  appraisal: 120

# A pay stub is often issued before pay day.
max_days_ahead: 7
