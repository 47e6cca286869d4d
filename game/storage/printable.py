"""What every printable page shares: one HTML file, with its style and pictures inside."""

import base64
from html import escape
from pathlib import Path

from game.storage.folders import user_folder
from game.storage.updating import write_new

_STYLE = """
@page { margin: 12mm; }
* { box-sizing: border-box; margin: 0; }
body { max-width: 190mm; margin: 10mm auto; color: #16191e; background: #fff; overflow-wrap: anywhere;
  font: 9.5pt/1.35 Inter, "Segoe UI", system-ui, sans-serif; font-variant-numeric: tabular-nums; }
small, dt { color: #555c66; font-size: 6.5pt; letter-spacing: .07em; text-transform: uppercase; }
header, .title { display: flex; justify-content: space-between; gap: 3mm; }
header { align-items: last baseline; padding-bottom: 2mm; border-bottom: .6mm solid var(--accent); }
header small { font-size: 8.5pt; }
h1 { font-size: 22pt; line-height: 1.15; }
h2 { font-size: 11pt; line-height: 1.2; }
.total, .cost { white-space: nowrap; }
.total b { font-size: 22pt; }
footer { margin-top: 3mm; color: #555c66; font-size: 7.5pt; }
@media print { body { margin: 0 auto; } }
"""


def png_address(png: bytes) -> str:
    return f"data:image/png;base64,{base64.b64encode(png).decode()}"


def page_html(title: str, style: str, accent: str, body: str) -> str:
    """`title` is plain text, and `body` is HTML."""
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<style>{_STYLE}{style}</style>
</head>
<body style="--accent: {accent}">
{body}</body>
</html>
"""


def export_page(title: str, html: str) -> Path:
    """Never replaces another page."""
    return write_new(user_folder() / "rosters", title, ".html", html)
