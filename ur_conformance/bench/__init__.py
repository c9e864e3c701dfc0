"""The host cost of building, asking and launching, through an adapter and through its driver."""
