package fieldbook.internal.teaching.course;

import fieldbook.base.Picture;

/** A picture and what it is of. */
record Exhibit(String title, Picture picture) {}
