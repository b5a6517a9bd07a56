/** The part of MPJ Express's buffers that {@code Pack} and {@code Unpack} take. */
@NullMarked
package mpjbuf;

import org.jspecify.annotations.NullMarked;
