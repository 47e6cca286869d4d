"""Drawing in ink and lamplight: shapes with volume, lit hard, with hatching where light meets shadow.

The agents' portraits are drawn with it as the game runs, and the adventures' large pictures ahead of time.
"""
