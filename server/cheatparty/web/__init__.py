"""Everything that speaks HTTP or Socket.IO."""
