/* The places from which the program calls MPI. */
#pragma once

/* What MPI calls of itself, as when it opens a file, is none of the program's doing. */
enum { INSIDE_MPI = -1 };

/* A symbol's latest caller. After a long message, the table of all is no longer in the cache. */
struct latest {
    const void *caller;
    int site;
};

/* The site's number in the record, or INSIDE_MPI. Needs the lock, and may drop it for a while. */
int site_of(const char *call, const void *caller, struct latest *latest);
