"""What each viewer is sent, and its shape."""
