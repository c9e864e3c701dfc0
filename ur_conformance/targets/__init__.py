"""Starting a target in this process, and finding out from outside which targets are usable."""
