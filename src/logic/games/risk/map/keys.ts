/** The prefix of the keys of the library's maps. */
export const MAP = 'map:';

/** The prefix of the keys of their pictures. */
export const PICTURE = 'map-picture:';

/** The prefix of the keys of their thumbnails. */
export const THUMBNAIL = 'map-thumbnail:';

/** The key of the editor's draft. */
export const DRAFT = 'map-draft';
