/** What programs for MPJ Express see of its device layer. */
@NullMarked
package mpjdev;

import org.jspecify.annotations.NullMarked;
