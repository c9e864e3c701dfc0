"""The reports that people read: the terminal summary, Markdown, HTML, the findings and coverage."""
