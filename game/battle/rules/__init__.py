"""One module to a rule.

A `plan_…` function checks a command against the state alone, and raises or returns a plan. Previews and odds
read the plan; `Plan.resolve` is the only thing that sees dice.
"""
