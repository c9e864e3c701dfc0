"""What a session does round every call. Tests reach these parts only through the session."""
