package poolscope.agent;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import org.junit.Test;

public class BudgetTest {
    private static long used() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    @Test
    public void aProbeTakesAtMostASixteenthOfWhatIsFreeAndNeverOverTenMegabytes() {
        new Probe(Budget.within(Budget.LEAST_FREE_BYTES));
        for (long free : new long[] {16L << 20, 100L << 20, 64L << 30}) {
            long before = used();
            Probe probe = new Probe(Budget.within(free));
            long taken = used() - before;
            assertTrue(taken + " of " + free, taken <= Math.min(free / 16, 10 << 20));
            assertEquals(0, probe.ring.takeDropped());
        }
    }

    @Test
    public void thereIsNoBudgetInANearlyFullHeap() {
        assertNull(Budget.within((4 << 20) - 1));
    }
}
