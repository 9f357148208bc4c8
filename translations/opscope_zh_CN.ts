<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Tr</name>
    <message>
        <source>pipes overlap better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pipes overlap less</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>less %1 traffic (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more %1 traffic (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>less %1 time (%2 a core)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more %1 time (%2 a core)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work on the cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head overhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more cores (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fewer cores (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>better balance (imbalance %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worse balance (imbalance %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>head overhead (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time in tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlap between tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pauses for dispatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pauses between stitches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more tasks running at once (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fewer tasks running at once (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the time in tasks, above all %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stitches becoming %2, with %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buffers spill to main memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spills: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use smaller tiles, or merge fewer operations into this subgraph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A subgraph&apos;s pipes hardly overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its schedule takes %1, and its busiest pipe %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge several like subgraphs (vec_nbuffer_setting, cube_nbuffer_setting), so that one&apos;s copies overlap another&apos;s compute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 peaks at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A buffer is nearly full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not make these tiles larger: they would spill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buffers are barely used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use larger tiles, for fewer and longer tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same data is copied in more than once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies overlap by %1, counting earlier functions too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise cube_l1_reuse_setting, or use larger tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too few subgraphs can run at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %1 can, on a chip with at least %2 cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is fine if its loop has many independent iterations; otherwise use smaller tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use smaller tiles (not on the last or the reduced axis) or a lower merge count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Few subgraphs are alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 subgraphs are distinct.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose tile shapes that divide the tensors evenly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One node waits for very many others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very many nodes wait for one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node %1 has %2 such edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give neighbouring operations the same tile shape and keep a reduced axis whole, so that tasks wait for one producer, not many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its tasks take %1 in all, and %2 of the critical path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other reports with the same finding: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does not apply to this kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs %1.csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warn &gt; %1, severe &gt; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warn &lt; %1, severe &lt; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal for so short a kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imbalance between cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks run in waves, which evens them out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vector ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MTE2 ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal for a kernel that streams its data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scalar ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FixPipe ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main pipe for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is expected at %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vector conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy/compute overlap ≥</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruction cache misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 hit rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal for data that is read once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean %1 copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small, but this pipe takes little of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock against rated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elementwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrix multiplication</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data movement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Severe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is busy for %2 on a core, %3 of its time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the tiling data smaller, and create TPipe outside the kernel object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try fewer cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set-up dominates a small input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every core pays the same start-up cost, however little it has to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of that, %1 issue instructions; the rest is waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scalar unit is the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scalar unit does much of the work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It spends its time setting up many small copies, or computing element by element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel computes element by element, or debug printing is on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace loops over elements (GetValue, SetValue) with vector instructions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn debug printing off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move loop invariants and address arithmetic to the host&apos;s tiling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel runs near the bandwidth limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reaches %1 of the peak of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Little is left to gain from how the data is copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move fewer bytes: fuse with a neighbouring operator, or use a smaller data type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the remaining compute behind the copies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies are too small</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mean %1 copy is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each copy has a fixed cost, so small ones reach a fraction of the bandwidth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy at least 16 KB at a time: use larger tiles, or one strided DataCopy in place of a loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align GM addresses to 512 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use larger tiles and double buffering, so that several copies are under way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep data that is read again in L1 or UB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy time differs widely between cores: stagger their addresses, so that they do not queue on the same 512 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 unit is the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 copies run far below the bandwidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its bytes need only %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory.csv would tell whether the copies are slow or just many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies are unaligned, strided or waited for one at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arithmetic takes the time, so only doing less of it, or doing it more densely, will help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chain steps inside UB, with fewer casts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use fused instructions and the faster reductions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accumulate in L0C and keep one matrix in L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put bias and quantisation data in the BT and FP buffers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying and computing take turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pipe is kept busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A core takes %1, though its busiest pipe, %2, needs only %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipes wait for one another: double buffering is off, or there are needless synchronisations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each queue two buffers, and pair EnQue with DeQue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove barriers and dependencies between tiles that are not needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing results out takes long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output addresses are unaligned, or the output is large or written many times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work is spread unevenly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slowest block, %1, takes %2; the mean is %3 and the fastest %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tiling gives some blocks more work, and the kernel lasts as long as the slowest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread the tail over all blocks, or pick a Block Dim that divides the work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the work depends on the data, balance it at run time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many cores get no block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block Dim is %1, on a chip with %2 such cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tiling cuts the work into fewer blocks than there are cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise Block Dim, splitting another axis if need be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the block or repeat stride.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset vector work from copies and cube work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift or pad UB tensors, so that operands lie in different banks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vector unit loses cycles to conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflicts take %1 of a core&apos;s cycles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operands share a UB bank or bank group, or units compete for one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data is fetched from main memory again and again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The working set is larger than L2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile for L2, and let read-once data bypass it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruction fetch misses often</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code of the main loop is larger than the instruction cache.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unroll and inline less, and move rare branches out of the loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launching takes much of the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chip ran below its rated clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was cold or throttled, so this measurement is too slow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warm up before measuring, and check the cooling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AI cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AIC (cube)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AIV (vector)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main memory (L2 misses)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main memory (all bytes: no L2Cache.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on one core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cube arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vector arithmetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The simulation did next to nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ran %2 instructions and computed for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With zero-filled inputs or tiling data a kernel may skip its loops and look fast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulate with real inputs before you trust these times.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 copies for %2 and computes for %3; only %4 overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, only the scalar unit works for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, nothing works for %2 while instructions are fetched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most of the waiting is for another core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, %2 waits for %3 for %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other half of the kernel sets the pace, so tuning this core&apos;s own pipes gains little.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed up the core that is waited for, or let it work ahead with more workspace buffers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starves %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data arrives more slowly than it is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most cores get no task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 vector cores do the work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 cores do the work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use smaller tiles for each core, splitting another axis if need be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next stitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predecessor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dispatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After last task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An estimate. Ready tasks go to any free core of their type, with the run&apos;s median dispatch delay. The profile records no dependencies between stitches, so the real gain may be smaller.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An estimate. Tasks keep their cores and their order; other durations, dispatch delays and pauses between stitches stay as measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All stitches merged into one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No dispatch delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 faster by %2 %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stitches are too small</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stitches run one after another, with about %2 root functions in each. All cores idle for %3 between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks of different stitches cannot overlap, so each stitch drains before the next one fills the cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise stitch_function_max_num (at most 1024), or max_workspace_kb if that is set, since it overrides it. Check the whole launch afterwards: a larger stitch takes longer to build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stitches are as large as they can be: unroll the innermost loop, so that fewer root functions are needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first task starts late</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The launch takes %1, and %2 of it pass before the first task starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The AI CPU builds a whole large stitch before any task of it can run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The AI CPU starts up and builds the first stitch. Much of this is a fixed cost of each launch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower stitch_function_max_num, and watch the whole launch, not only the kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do more work in each launch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If control flow depends on input values, try ready_on_host_tensors and launch_early_mode.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many loop iterations with few tasks each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 root function instances hold %2 tasks each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every iteration of a pypto.loop is built and scheduled by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a Python for loop on static axes, merge neighbouring loops, and unroll the innermost one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready tasks wait to be dispatched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bubble rate is %1. The critical path has %2 tasks, and its longest wait for dispatch is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step from one task to the next goes through the AI CPU scheduler, which costs much beside short tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the tasks on the critical path fewer and longer: fuse neighbouring steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a chain of vector steps in one subgraph with sg_set_scope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cube and vector tasks alternate on the path: try auto_mix_partition=1 if the chip has mixed kernels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 runs %2 times for only %3 each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge these cube tasks: cube_l1_reuse_setting if they load the same operand, otherwise cube_nbuffer_setting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use larger vector tiles (16 to 64 KB each, last axis aligned to 32 bytes), then merge tasks with vec_nbuffer_setting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 makes up %2 of the critical path. It runs %3 times for %4 each, on %5 cores at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 uses too few cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its work is cut into fewer pieces than there are cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split this step into more tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use smaller M and N tiles or a lower merge count; for a long K, set enable_split_k=True.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sets the pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time goes inside this kernel, not into scheduling. The saving is for making it %1 % faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile this kernel by itself, to see which pipe limits it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use larger cube tiles, and store weights in NZ format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try vector tiles of 16 to 64 KB, with the last axis aligned to 32 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dependencies keep cores waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps must run one after another, so more cores or a better scheduler would not help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shorten the chain, or give the idle cores independent work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark loops with independent iterations parallel=True, and raise device_sched_parallelism.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest chain of tasks takes %1 of the span&apos;s %2, while the work would fit in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bubble rate is %1, and %2 on %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks are short beside the cost of dispatching them, or stitches are small. The swimlane would tell which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make tasks coarser: larger tiles, loop_unroll, or cube_l1_reuse_setting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cube core waits %1 for predecessors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No dependencies were recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without them the cause of each gap is unknown, there is no critical path, and the bubble rate counts all waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep dyn_topo.txt beside the swimlane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep deps.json beside the swimlane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of at least %2 %3 cores ran anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input is so small that splitting it would cost as much as it gains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores wait much of the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean utilisation is %1. %2 waits longest, for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks are too small, too few, or depend on one another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the widest gaps, and at what ran just before them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try other tile shapes, and scheduling by L2 affinity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load balance is %1. %2 works for %3, against a mean of %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks differ in size, or their number is no multiple of the cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even the busiest core idles much of the time, so fix the waiting first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut the work into tasks of equal size, in a multiple of the number of cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording stopped early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 tasks, which is all that PyPTO records for a core. Later tasks are missing from every figure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile a smaller input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has changed on disk since it was opened; reload it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MiB for this kind of file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not valid JSON: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not valid JSON at line %1, byte %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 or %2 files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a link or leads out of the archive, and was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>thread %1: begin events without an end, shown as unfinished: %2; end events without a begin, skipped: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not UTF-8; save it as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no &quot;traceEvents&quot; list; reading stopped at line %1, byte %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has more than the limit of %1 threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Process %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds no events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arrows that lack an end or touch no slice are not drawn: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends in the middle of an event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an event is larger than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an event is nested deeper than the limit of %1 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an event is not valid JSON in UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an event has no valid &quot;ph&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an event has no valid &quot;ts&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an event&apos;s &quot;dur&quot; is missing, negative or not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an event&apos;s time is out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too many events are damaged; the rest of the file was not read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, byte %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>events that are not slices, arrows or counters were skipped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte %1: a block is cut short or has no valid header; the rest of the file was not read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>further problems, not listed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: a quotation mark is out of place or never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no header row with the column &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has more than the limit of %1 columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 is a remark and was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 has %2 cells where the header has %3, and was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2: &quot;%3&quot; could be a fraction or thousands; save it without separators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2: &quot;%3&quot; is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this folder may not be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds more than the limit of %1 files; open a folder further down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is not a profile: no swimlane, bubble log, msprof op table, simulator output, health report, graph or Chrome trace was recognised in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds no measurement by itself; open the folder that it is in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds no PyPTO output, msprof op tables, simulator output or Chrome trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs more memory than this machine has free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds no functions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is none of the four kinds of health report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no readable summary block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gives blocks more time than the whole task; its figures contradict one another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has a header but no rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has %1 rows where one launch has one; only the first was used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 has no Task Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 names no block, and was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 repeats an earlier block, and was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has rows for %1 of the kernel&apos;s %2 blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is a second %1 table in this folder, and was not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of its files could be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: this figure belongs to no core and was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: a figure of %2 is missing or not a number; the core was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lists no AIC or AIV core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>describes other tasks than the swimlane, and was not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dependencies that meet no task were left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AI CPU tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AI CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Core phases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a record of %1 has no valid start and end, and was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>does not store its timer frequency; %1 MHz was assumed. Set the clock if that is wrong: A2 and A3 use 50, A5 uses 1000, the simulator 1800</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds no records; the recording failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>names successors that it does not list, and was not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lacks the clock frequency or the core types in its &quot;metadata&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dependencies that form a cycle were left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no AIC or AIV lanes, so it is shown as a plain trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 is cut short or holds something other than numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte %1: a line is longer than the limit of 1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1 is cut short or is no instruction, and was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>instructions that retire without having been issued were skipped: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>needs both instr_log and instr_popped_log; this core was skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the timeline lacks sub-cores that left tables but no trace: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds no instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no core &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no line table that can be read (%1); build the kernel with -g</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies in: from global memory or L2 to L1, L0A, L0B or UB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies from L1 to L0A, L0B or UB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matrix unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies results from L0C to global memory or L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The vector unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies out: from UB to global memory, L2 or L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scalar unit, which also issues all other instructions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Branches, and waits for other cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barriers on every pipe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruction cache misses, from the request to the refill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyPTO run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ascend C kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>subgraph %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds no task that ran on an AIC or AIV core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds task durations too long to be real</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paler bar of each pair is the baseline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run less the baseline, in points; times are matched as shares of each span.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mainly from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the change came from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernels have different names: %1 and %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block Dim differs: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock differs: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes moved differ: %1. This looks like another input shape, so the times may not be comparable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes moved differ: %1. This looks like the effect of your change, not like another input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, it got worse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No, about the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did Task Duration fall?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did the limiting pipe improve?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is busy for %2 on a core; its ratio is %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did balance improve?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imbalance is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes: it is now %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No: it is still %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is there a new limit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole launch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kernel is faster, but the whole launch is slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinds of task that moved it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No faster: %1 in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one launch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 launches, %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One sample on each side; a change under %1 % or %2 counts as a tie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medians, tested against the spread. Baseline: %1. This run: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be compared with the baseline, which is another kind of run (%1 against %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no measured time to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged, so its figures are partial.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no measured time to compare, only the health figures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 less time: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more time: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the data came from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health reports, worst first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>* Computed from the graph, since no report gives it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Functions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Health reports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: set health_check to true in tile_fwk_config.json, under global.pass.default_pass_configs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: set dump_graph to true in tile_fwk_config.json, or the debug option compile_debug_mode to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compiler&apos;s estimate of one execution; nothing is measured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busy cycles of the busiest pipe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times that a tensor was moved out to make room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workspace used in main memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subgraphs after partitioning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subgraphs that are not isomorphic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Isomorphism: the mean number of instances of each distinct subgraph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes on the longest chain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes in the largest layer; not a measured concurrency.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most distinct predecessors of one node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most distinct successors of one node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most operations that write one tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most operations that read one tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most inputs of one operation, repeats counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most outputs of one operation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A subgraph&apos;s summed latencies, ignoring overlap between pipes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest sum of one subgraph&apos;s operands in main memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest sum of one operation&apos;s operands, in elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elements copied in and out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlap between copies into this buffer, counting earlier functions too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vector operations whose tile does not divide the input, and cube operations whose tile does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocated bytes over the buffer&apos;s capacity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busy cycles over Total Cycles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The subgraphs that share this program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subgraphs for this type of core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buffers (mean / peak) and pipes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subgraphs by core type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups of isomorphic subgraphs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Core time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 misses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operations per byte</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slowest block: %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: pipe ratios</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: pipe times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: blocks and metrics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time is a share of the slowest block&apos;s; pipes are shares of each block&apos;s own time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory paths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes and mean bandwidth of all cores together, and the share of the chip&apos;s peak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each point belongs to the roof of its colour. The further below it, the more there is to gain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles that the block took on its core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time that the block took on its core: cycles / clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time spent issuing one scalar instruction a cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time spent issuing two scalar instructions a cycle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time that the scalar unit was held up by that unit&apos;s full queue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time that the scalar unit waited for instruction fetch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time that the scalar unit waited on an event or, with an id, on a cross-core flag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time that this pipe was busy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes / this pipe&apos;s busy time, in GiB/s. Meaningless for a pipe that is nearly idle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruction cache misses / requests, as a fraction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meant as cube operations, but it counts instructions whatever their size. OpScope does not use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vector repeats × lanes. A kernel with no vector work shows 128.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions executed. An idle pipe still counts one to three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KiB that the core read or wrote on its bus, L2 hits included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean bandwidth / one core&apos;s peak. With all cores sharing the memory it cannot pass about 19 %.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KiB moved on this path, counted in whole requests, so tiny copies are inflated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean bandwidth in GiB/s: bytes / the block&apos;s time, or / Task Duration for a mixed kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 hits / requests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 requests that hit. A read is 128 bytes, a write up to 512.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 requests that missed. A read is 128 bytes, a write up to 512.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L2 requests that evicted another line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fraction of cycles that the vector unit lost to this kind of conflict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fraction of cycles that this pipe was blocked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fraction of cycles busy with this pipe or type. For a mixed kernel the file divides by Task Duration cut to whole microseconds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rating: the theoretical time needs the byte counts of Memory.csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rating: under %1, fixed costs swamp the theoretical time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limited by %1, busy %2 of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It beats the theoretical time, so its data is served from L2 or the chip is a faster one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close to the hardware&apos;s limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is room to improve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far from the hardware&apos;s limit: a severe bottleneck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dispatch, execution and completion of the launch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slowest block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest time of any block on the limiting side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the gap: five stars under 20 %, four under 35, three under 50, two under 80.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limiting pipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pipe with the most busy time on a core, on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theoretical time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest of the times that this kernel&apos;s own bytes and operations need at the chip&apos;s peak rates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times the theoretical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured time / theoretical time. It still moves when a kernel is far off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(Measured − theoretical) / measured. Under 20 % passes, 20 to 50 % has room, over 50 % is severe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The CSV files tell only the family and the clock. Choose the model with --chip, or under Run &gt; Hardware.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Logical blocks; cube blocks for a mixed kernel. Beyond the chip&apos;s cores they run in waves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As reported, or else cycles / time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rated clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the theoretical time is reached</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of PipeUtilization.csv: one for each block and side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(Slowest − fastest) / slowest core time, on the limiting side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task Duration less the longest core time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean busy time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipe time / that row&apos;s core time, averaged. Pipes overlap, so ratios do not add up to 100 %.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All that cores read and wrote on the bus, L2 hits included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes from main memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>128 × read misses + 512 × write misses of L2; an upper estimate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits / requests over all cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Span</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The union of working spans; waits and set flags are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working time of each pipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activity over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who waits for whom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the span</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From issue to retirement, so queueing counts. Summed for an instruction; for a line, the union on each core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits, barriers and set flags.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hot instructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hot source lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line includes what is inlined into it, so lines do not add up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source lines, from the CSV files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instructions, from the CSV files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the first slice&apos;s start to the last slice&apos;s end, on any lane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No simulator file names the clock; set it with --clock if it is not this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busiest core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one that copies and computes longest. The figures after it are its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The union of MTE and FIXP work, over the core&apos;s span.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The union of cube and vector work, over the core&apos;s span.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time with both, over the shorter of the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hot spots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work and waits by cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each core&apos;s span, split into work and what it waited for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predecessor wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work and waits as the log counts them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log books dispatch delay behind a hub as predecessor wait, and pauses between stitches as schedule wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bubbles over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stronger the colour, the more a core idled; the hue is the main cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits by kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log holds only totals; the swimlane would show when each core waited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AicoreTime / Core Total Work Time, averaged over cores. Idle time after a core&apos;s last task does not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bubble rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Schedule wait / (AicoreTime + schedule wait), averaged over cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Core figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinds of task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Core utilisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bubbles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores work %1 of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest cause of idling: %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the first task&apos;s start to the last task&apos;s end, on AIC and AIV cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The AI CPU&apos;s span, with start-up and building the first stitch. A change can shorten the kernel and lengthen this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A task on several cores counts once for each. Hubs do not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All recorded edges, those of hubs included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stitches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batches of root functions handed to the scheduler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work time less total wait: the sum of the core&apos;s task durations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the run&apos;s first start to this core&apos;s last end, waiting included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gaps before each of the core&apos;s tasks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The core was free and the task was ready.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total wait less schedule wait.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not measured: this runtime writes no AI CPU launch trace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not measured: set DUMP_DEVICE_PERF=true to record the AI CPU trace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard deviation of the durations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its work on the critical path, as a share of the span.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks by kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cores used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks by label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Span utilisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All busy time / (listed cores × operator time). Idle time after a core&apos;s last task counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busy time of the busier core type / (operator time × its cores), counting at least 20 cube or 40 vector cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By core type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>100 × (1 − standard deviation / mean) of AicoreTime. The busier core type is rated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Core with most bubbles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The core with the highest bubble rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tasks that waited longest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a share of cores × operator time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A real predecessor, looking through hubs, was still to finish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next task&apos;s stitch had not begun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The core had nothing left to do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All cores idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time in the span when no core had a task.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work on the path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the last task, step back to whichever ended last: a predecessor, the core&apos;s previous task or the previous stitch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting on the path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gaps between those tasks. With their work, it adds up to the operator time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest sum of task durations along dependencies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor for any scheduler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The larger of the longest chain and each core type&apos;s work over its cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical path by kind of task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a change would save (estimates)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Helps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Will not help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rounded mean of the stars for utilisation, bubbles and balance, but at most one more than the occupancy would earn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Utilisation rating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five stars above 90 %, four above 80, three above 60, two above 50.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bubble rating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five stars below 2 %, four below 5, three below 10, two below 20.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Control overhead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the whole launch in which no task runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory efficiency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time-weighted mean of the memory counter over its peak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not measured: only swimlanes from before March 2026 have memory counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busy time of each lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slices by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sum of the parts that lie in the range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest %1 of %2 names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Durations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a bar to go to its longest slice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace span</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busy time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The union of each lane&apos;s slices, summed over lanes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On all lanes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows with both ends in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>saves up to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more rows: export the table &quot;%2&quot; for all of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Definition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remaining</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green marks the best round of each shape; red, a round that is slower than the one before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time against each shape&apos;s first round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time by round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is best, at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It won by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins on %1 but loses on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two rounds look like the same shape. Give them one shape name to pair them by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cold first launch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cold first launch is much slower than the rest. Warm up with --warm-up=10, and go by the median.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modified</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottlenecks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recommendations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predecessors (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Successors (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: it is on the critical path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 slices over %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It never finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block report and graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a task, a gap or a core. Drag for statistics on a range. Press ? for all keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a bar or a row to see its figures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each bar is the largest of %1 neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In each group: %1 … %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an entry to show only that; click others to add them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a picture&apos;s name must end in .png, .svg or .pdf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No font is installed, so no text could be drawn. Install fonts-noto-cjk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphs are laid out by Graphviz, which is not installed. Install the package &quot;graphviz&quot;; the reports work without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz could not lay this graph out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This report has no graph. Set dump_graph to true in tile_fwk_config.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laying out…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not in this graph; another pass may have removed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph is too large to lay out quickly, so only the surroundings of the selection are shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All ties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show its tasks, which take %1 in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click a time for the baseline, notes and pairing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name, label or hash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To see this file&apos;s text, set the source folder under Run &gt; Hardware and sources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Span: first start to last end. Busy: each lane&apos;s union of slices, summed. Sum: all durations, so overlaps count twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 slices; span %3, busy %4, sum %5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No change: the replay gives the measured time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> % faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more arrows are hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2, from %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 idle for %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to go to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By pipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By stitch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a line through each gap, coloured by what the core waited for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline the tasks that held up the last one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count in cycles, or in time at the chip&apos;s clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each lane room for its labels, instead of fitting all on screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many levels of dependencies to draw from the selected task, both ways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin lane to top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show hidden lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open all groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset lanes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 does not take &quot;%2&quot;. It takes: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; was given the wrong number of paths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no option &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs the option &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage:
  opscope [PATH...]                        open the window; two paths are compared
  opscope --demo                           open the built-in sample
  opscope report PATH                      analyse a folder, a file or an archive
  opscope compare BASE NEW [NEWER...]      compare runs, or rounds of several runs
  opscope compare FOLDER                   the history of all rounds in a folder
  opscope archive OPPROF OPERATOR_DIR      copy into OPERATOR_DIR/docs/perf/round_NNN
  opscope render PATH --view NAME -o FILE  one view as .png, .svg or .pdf
  opscope export PATH --table NAME         one table as CSV; &quot;trace&quot; gives Chrome trace JSON

Options:
  --format text|json|md|pdf   default: by the ending of -o, else text
  -o FILE                     default: standard output
  --lang en|zh                default: the locale
  --fail-if-slower PERCENT    compare: exit with 3 if any pair is slower by more
  --shape NAME, --round N     archive: file several shapes under one round
  --size WxH, --dark          render: size in pixels, dark theme
  --core NAME                 read only one core or sub-core of a simulation
  --chip NAME                 such as 910B2; default: from the files
  --gm-peak, --l2-peak TB/S   replace the chip&apos;s peak bandwidths
  --op-type TYPE              elementwise, reduction, activation, matmul or movement
  --clock MHZ                 the clock of simulator dumps and raw task records
  --source FOLDER             where a simulated kernel&apos;s source code is
  --object FILE               its object file, built with -g

Exit status: 0 done, 1 failed, 2 wrong usage, 3 slower, 4 done but some input was damaged.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two runs could be paired.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs without a partner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds %1 runs; name the one whose trace you want</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has no timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has nothing named &quot;%1&quot;. It has: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is one of the inputs, and was left as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display to open a window on. Try &quot;opscope report PATH&quot;, or add &quot;-o report.pdf&quot; for charts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See &quot;opscope --help&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is damaged, or was written by a later version of OpScope; it was left as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder is read-only, or another window holds its lock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder could not be made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shape&apos;s name must be a plain folder name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>holds no msprof op tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>already exists, and was left as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is no longer on disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardware and sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak of main memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak of L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock of dumps and raw records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel object file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elements read and written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes in an element</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (copying %2, computing %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Archive as a round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape name (optional)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in and out; faster with Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan; faster with Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl or Alt + wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift, Ctrl or Space + drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag, or R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a range, for statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt + drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom to a range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt + click, twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure between two slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom to a slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre the selection, then fit it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole run; undo a zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Temporary marker; kept marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous and next slice in the lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow a dependency back or forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a lane; with Shift, move it (or drag its name)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin, hide or expand the selected lane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search; Enter and Shift+Enter step through the results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide or show the lower panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the &amp;sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export &amp;Markdown…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hardware and sources…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theoretical time…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Archive as a round…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set as baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run is the baseline. Choose another to compare it with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with another folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note on this round…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair by shape name…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About OpScope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A viewer for profiles of Ascend operators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built-in sample: generated data, not a measurement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panel menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, pinned to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin to this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What did you change in %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs with one shape name are compared with each other. Leave it empty to pair automatically.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the operator, then open its output folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the OPPROF folder, or a folder of rounds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set these in tile_fwk_config.json, under global.pass.default_pass_configs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open its output, or a folder of raw dumps. Build with -g for source lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the time went, what to change, and whether it helped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or drop a folder, a file or an archive here. Drop two to compare them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to collect a profile</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
