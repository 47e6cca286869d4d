"""What agent mode reads: its rules, agents' sheets, adventures and their maps."""
