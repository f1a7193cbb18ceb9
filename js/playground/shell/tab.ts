export interface Tab {
  element: HTMLElement;
  show?(): void;
  hide?(): void;
  /** Drops the stroke or drag under way, and says whether there was one. */
  cancel(): boolean;
  /** Gets the keys pressed outside text fields, and says whether it used this one. */
  key(event: KeyboardEvent): boolean;
}
