"""The designer's tools: new projects, new cards, explanations and the live preview."""
