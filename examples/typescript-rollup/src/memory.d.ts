interface RoomMemory {
  /** One of: the planner's state, the packed plan, or why the room has none. */
  base?: { saved?: string; plan?: string; error?: string };
}
