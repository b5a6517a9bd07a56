package dev.weft.junit;

import dev.weft.mpi.Communicator;
import dev.weft.mpi.ThreadLevel;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * A test that runs on several ranks, each a JVM of its own. It stands in place of {@code @Test}.
 *
 * {@snippet :
 * @MpiTest(ranks = {1, 4})
 * void everyRankIsCounted(Communicator world) {
 *   assertEquals(world.size(), world.allreduce(1, Op.SUM));
 * }
 * }
 *
 * <p>Each rank makes its own instance of the class, and runs the {@code @BeforeEach} methods, the
 * test and the {@code @AfterEach} methods. Any of them may take a {@link Communicator}, which is
 * new for each test. {@code @BeforeAll}, {@code @AfterAll} and other extensions run only in the
 * test JVM, so the ranks do not see the fields that those set.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@TestTemplate
@ExtendWith(RankCounts.class)
public @interface MpiTest {
  /** The numbers of ranks. The test runs once for each. */
  int[] ranks();

  /**
   * The seconds after which a method counts as deadlocked. With 0, the setting {@code
   * weft.junit.timeout} decides, whose default is 30.
   */
  int timeout() default 0;

  /** Which threads of a rank may call MPI. */
  ThreadLevel threads() default ThreadLevel.FUNNELED;
}
