<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Tr</name>
    <message>
        <source>pipes overlap better</source>
        <translation>流水重叠改善</translation>
    </message>
    <message>
        <source>pipes overlap less</source>
        <translation>流水重叠减少</translation>
    </message>
    <message>
        <source>less %1 time (%2 a core)</source>
        <translation>%1 耗时减少（每核 %2）</translation>
    </message>
    <message>
        <source>more %1 time (%2 a core)</source>
        <translation>%1 耗时增加（每核 %2）</translation>
    </message>
    <message>
        <source>Work on the cores</source>
        <translation>核上工作量</translation>
    </message>
    <message>
        <source>Number of cores</source>
        <translation>核数</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>负载均衡</translation>
    </message>
    <message>
        <source>Head overhead</source>
        <translation>头开销</translation>
    </message>
    <message>
        <source>more cores (%1)</source>
        <translation>核数增加（%1）</translation>
    </message>
    <message>
        <source>fewer cores (%1)</source>
        <translation>核数减少（%1）</translation>
    </message>
    <message>
        <source>better balance (imbalance %1)</source>
        <translation>负载更均衡（不均衡度 %1）</translation>
    </message>
    <message>
        <source>worse balance (imbalance %1)</source>
        <translation>负载更不均衡（不均衡度 %1）</translation>
    </message>
    <message>
        <source>head overhead (%1)</source>
        <translation>头开销（%1）</translation>
    </message>
    <message>
        <source>Time in tasks</source>
        <translation>任务耗时</translation>
    </message>
    <message>
        <source>Overlap between tasks</source>
        <translation>任务间重叠</translation>
    </message>
    <message>
        <source>Pauses for dispatch</source>
        <translation>调度停顿</translation>
    </message>
    <message>
        <source>Pauses between stitches</source>
        <translation>Stitch 间停顿</translation>
    </message>
    <message>
        <source>more tasks running at once (%1)</source>
        <translation>并发任务增多（%1）</translation>
    </message>
    <message>
        <source>fewer tasks running at once (%1)</source>
        <translation>并发任务减少（%1）</translation>
    </message>
    <message>
        <source>the time in tasks, above all %1 (%2)</source>
        <translation>任务耗时变化，尤其是 %1（%2）</translation>
    </message>
    <message>
        <source>%1 stitches becoming %2, with %3</source>
        <translation>Stitch 数由 %1 变为 %2，以及%3</translation>
    </message>
    <message>
        <source>High priority</source>
        <translation>高优先级</translation>
    </message>
    <message>
        <source>Medium priority</source>
        <translation>中优先级</translation>
    </message>
    <message>
        <source>Low priority</source>
        <translation>低优先级</translation>
    </message>
    <message>
        <source>Buffers spill to main memory</source>
        <translation>Buffer 换出（Spill）到主存</translation>
    </message>
    <message>
        <source>Spills: %1.</source>
        <translation>Spill 次数：%1。</translation>
    </message>
    <message>
        <source>Use smaller tiles, or merge fewer operations into this subgraph.</source>
        <translation>减小 Tile，或少合并一些操作到该子图。</translation>
    </message>
    <message>
        <source>A subgraph&apos;s pipes hardly overlap</source>
        <translation>子图的流水几乎没有重叠</translation>
    </message>
    <message>
        <source>Its schedule takes %1, and its busiest pipe %2.</source>
        <translation>调度后耗时 %1，而最忙的流水只需 %2。</translation>
    </message>
    <message>
        <source>Merge several like subgraphs (vec_nbuffer_setting, cube_nbuffer_setting), so that one&apos;s copies overlap another&apos;s compute.</source>
        <translation>合并多个同构子图（vec_nbuffer_setting、cube_nbuffer_setting），让搬运与计算相互掩盖。</translation>
    </message>
    <message>
        <source>%1 peaks at %2.</source>
        <translation>%1 峰值占用 %2。</translation>
    </message>
    <message>
        <source>A buffer is nearly full</source>
        <translation>Buffer 接近占满</translation>
    </message>
    <message>
        <source>Do not make these tiles larger: they would spill.</source>
        <translation>不要再增大这些 Tile，否则会发生 Spill。</translation>
    </message>
    <message>
        <source>Buffers are barely used</source>
        <translation>Buffer 占用率很低</translation>
    </message>
    <message>
        <source>Use larger tiles, for fewer and longer tasks.</source>
        <translation>增大 Tile，使任务更少、更长。</translation>
    </message>
    <message>
        <source>The same data is copied in more than once</source>
        <translation>同一数据被重复搬入</translation>
    </message>
    <message>
        <source>Copies overlap by %1, counting earlier functions too.</source>
        <translation>冗余搬运 %1（含此前的函数）。</translation>
    </message>
    <message>
        <source>Raise cube_l1_reuse_setting, or use larger tiles.</source>
        <translation>调大 cube_l1_reuse_setting，或增大 Tile。</translation>
    </message>
    <message>
        <source>Too few subgraphs can run at once</source>
        <translation>可并发的子图太少</translation>
    </message>
    <message>
        <source>At most %1 can, on a chip with at least %2 cores.</source>
        <translation>最多并发 %1 个，而芯片至少有 %2 个核。</translation>
    </message>
    <message>
        <source>This is fine if its loop has many independent iterations; otherwise use smaller tiles.</source>
        <translation>若所在循环有大量独立迭代则无妨，否则应减小 Tile。</translation>
    </message>
    <message>
        <source>Use smaller tiles (not on the last or the reduced axis) or a lower merge count.</source>
        <translation>减小 Tile（尾轴和归约轴除外），或降低合并数。</translation>
    </message>
    <message>
        <source>Few subgraphs are alike</source>
        <translation>子图同构率低</translation>
    </message>
    <message>
        <source>%1 of %2 subgraphs are distinct.</source>
        <translation>%2 个子图中有 %1 个互不同构。</translation>
    </message>
    <message>
        <source>Choose tile shapes that divide the tensors evenly.</source>
        <translation>选择能整除 Tensor 的 Tile 形状。</translation>
    </message>
    <message>
        <source>One node waits for very many others</source>
        <translation>单个节点等待过多节点</translation>
    </message>
    <message>
        <source>Very many nodes wait for one</source>
        <translation>过多节点等待同一节点</translation>
    </message>
    <message>
        <source>Give neighbouring operations the same tile shape and keep a reduced axis whole, so that tasks wait for one producer, not many.</source>
        <translation>相邻操作使用相同的 Tile 形状，且不切分归约轴，使任务只需等待一个生产者。</translation>
    </message>
    <message>
        <source>Other reports with the same finding: %1.</source>
        <translation>有相同问题的其他报告：%1。</translation>
    </message>
    <message>
        <source>Does not apply to this kernel.</source>
        <translation>不适用于此 Kernel。</translation>
    </message>
    <message>
        <source>Needs %1.csv.</source>
        <translation>需要 %1.csv。</translation>
    </message>
    <message>
        <source>warn &gt; %1, severe &gt; %2</source>
        <translation>警告 &gt; %1，严重 &gt; %2</translation>
    </message>
    <message>
        <source>warn &lt; %1, severe &lt; %2</source>
        <translation>警告 &lt; %1，严重 &lt; %2</translation>
    </message>
    <message>
        <source>Normal for so short a kernel.</source>
        <translation>Kernel 很短，属正常现象。</translation>
    </message>
    <message>
        <source>Imbalance between cores</source>
        <translation>核间不均衡度</translation>
    </message>
    <message>
        <source>Blocks run in waves, which evens them out.</source>
        <translation>Block 分批执行，差异会被摊平。</translation>
    </message>
    <message>
        <source>Cores in use</source>
        <translation>用核比例</translation>
    </message>
    <message>
        <source>Vector ratio</source>
        <translation>Vector 占比</translation>
    </message>
    <message>
        <source>MTE2 ratio</source>
        <translation>MTE2 占比</translation>
    </message>
    <message>
        <source>Normal for a kernel that streams its data.</source>
        <translation>对流式搬运数据的 Kernel 属正常现象。</translation>
    </message>
    <message>
        <source>Scalar ratio</source>
        <translation>Scalar 占比</translation>
    </message>
    <message>
        <source>FixPipe ratio</source>
        <translation>FixPipe 占比</translation>
    </message>
    <message>
        <source>Main pipe for %1</source>
        <translation>%1类算子的主导流水</translation>
    </message>
    <message>
        <source>%1 is expected at %2 to %3.</source>
        <translation>%1 的预期占比为 %2～%3。</translation>
    </message>
    <message>
        <source>Vector conflicts</source>
        <translation>Vector 冲突</translation>
    </message>
    <message>
        <source>Copy/compute overlap ≥</source>
        <translation>搬运/计算重叠 ≥</translation>
    </message>
    <message>
        <source>Instruction cache misses</source>
        <translation>ICache 未命中率</translation>
    </message>
    <message>
        <source>L2 hit rate</source>
        <translation>L2 命中率</translation>
    </message>
    <message>
        <source>Normal for data that is read once.</source>
        <translation>数据只读一次时属正常现象。</translation>
    </message>
    <message>
        <source>Mean %1 copy</source>
        <translation>%1 平均单次搬运量</translation>
    </message>
    <message>
        <source>Small, but this pipe takes little of the time.</source>
        <translation>偏小，但该流水耗时占比很低。</translation>
    </message>
    <message>
        <source>Clock against rated</source>
        <translation>当前/额定频率</translation>
    </message>
    <message>
        <source>Elementwise</source>
        <translation>逐元素</translation>
    </message>
    <message>
        <source>Reduction</source>
        <translation>归约</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活</translation>
    </message>
    <message>
        <source>Matrix multiplication</source>
        <translation>矩阵乘</translation>
    </message>
    <message>
        <source>Data movement</source>
        <translation>数据搬运</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>达标</translation>
    </message>
    <message>
        <source>Warn</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Severe</source>
        <translation>严重</translation>
    </message>
    <message>
        <source>%1 is busy for %2 on a core, %3 of its time.</source>
        <translation>%1 每核耗时 %2，占该核时间的 %3。</translation>
    </message>
    <message>
        <source>Make the tiling data smaller, and create TPipe outside the kernel object.</source>
        <translation>精简 TilingData，并在 Kernel 对象之外创建 TPipe。</translation>
    </message>
    <message>
        <source>Try fewer cores.</source>
        <translation>尝试减少核数。</translation>
    </message>
    <message>
        <source>Set-up dominates a small input</source>
        <translation>输入较小，初始化开销占主导</translation>
    </message>
    <message>
        <source>Every core pays the same start-up cost, however little it has to do.</source>
        <translation>无论工作量多小，每个核的启动开销都相同。</translation>
    </message>
    <message>
        <source>The scalar unit is the limit</source>
        <translation>瓶颈在 Scalar 单元</translation>
    </message>
    <message>
        <source>The scalar unit does much of the work</source>
        <translation>Scalar 单元承担了大量工作</translation>
    </message>
    <message>
        <source>It spends its time setting up many small copies, or computing element by element.</source>
        <translation>时间花在配置大量小块搬运或逐元素计算上。</translation>
    </message>
    <message>
        <source>The kernel computes element by element, or debug printing is on.</source>
        <translation>Kernel 在逐元素计算，或开启了调试打印。</translation>
    </message>
    <message>
        <source>Replace loops over elements (GetValue, SetValue) with vector instructions.</source>
        <translation>用 Vector 指令替换逐元素循环（GetValue、SetValue）。</translation>
    </message>
    <message>
        <source>Turn debug printing off.</source>
        <translation>关闭调试打印。</translation>
    </message>
    <message>
        <source>Move loop invariants and address arithmetic to the host&apos;s tiling.</source>
        <translation>将循环不变量和地址计算移到 Host 侧 Tiling。</translation>
    </message>
    <message>
        <source>The kernel runs near the bandwidth limit</source>
        <translation>Kernel 已接近带宽上限</translation>
    </message>
    <message>
        <source>Little is left to gain from how the data is copied.</source>
        <translation>搬运方式已基本没有优化空间。</translation>
    </message>
    <message>
        <source>Move fewer bytes: fuse with a neighbouring operator, or use a smaller data type.</source>
        <translation>减少搬运量：与相邻算子融合，或使用更小的数据类型。</translation>
    </message>
    <message>
        <source>Hide the remaining compute behind the copies.</source>
        <translation>用搬运掩盖剩余的计算。</translation>
    </message>
    <message>
        <source>Copies are too small</source>
        <translation>搬运粒度过小</translation>
    </message>
    <message>
        <source>The mean %1 copy is %2.</source>
        <translation>%1 平均单次搬运 %2。</translation>
    </message>
    <message>
        <source>Each copy has a fixed cost, so small ones reach a fraction of the bandwidth.</source>
        <translation>每次搬运都有固定开销，小块搬运只能用到一小部分带宽。</translation>
    </message>
    <message>
        <source>Align GM addresses to 512 bytes.</source>
        <translation>GM 地址按 512 字节对齐。</translation>
    </message>
    <message>
        <source>Use larger tiles and double buffering, so that several copies are under way.</source>
        <translation>增大 Tile 并开启 Double Buffer，让多次搬运同时进行。</translation>
    </message>
    <message>
        <source>Keep data that is read again in L1 or UB.</source>
        <translation>将重复读取的数据驻留在 L1 或 UB。</translation>
    </message>
    <message>
        <source>Copy time differs widely between cores: stagger their addresses, so that they do not queue on the same 512 bytes.</source>
        <translation>各核搬运耗时差异很大：错开访问地址，避免在同一 512 字节范围上排队。</translation>
    </message>
    <message>
        <source>The %1 unit is the limit</source>
        <translation>瓶颈在 %1 单元</translation>
    </message>
    <message>
        <source>%1 copies run far below the bandwidth</source>
        <translation>%1 搬运远未达到带宽上限</translation>
    </message>
    <message>
        <source>Its bytes need only %1.</source>
        <translation>按搬运量计算只需 %1。</translation>
    </message>
    <message>
        <source>Memory.csv would tell whether the copies are slow or just many.</source>
        <translation>有 Memory.csv 才能判断是搬运慢还是搬运量大。</translation>
    </message>
    <message>
        <source>Copies are unaligned, strided or waited for one at a time.</source>
        <translation>搬运未对齐、不连续，或在逐次等待完成。</translation>
    </message>
    <message>
        <source>Arithmetic takes the time, so only doing less of it, or doing it more densely, will help.</source>
        <translation>耗时主要在计算，只有减少计算量或提高计算密度才有效。</translation>
    </message>
    <message>
        <source>Chain steps inside UB, with fewer casts.</source>
        <translation>在 UB 内连续完成多步计算，并减少 Cast。</translation>
    </message>
    <message>
        <source>Use fused instructions and the faster reductions.</source>
        <translation>使用融合指令和更快的归约指令。</translation>
    </message>
    <message>
        <source>Accumulate in L0C and keep one matrix in L1.</source>
        <translation>在 L0C 中累加，并将一个矩阵驻留在 L1。</translation>
    </message>
    <message>
        <source>Put bias and quantisation data in the BT and FP buffers.</source>
        <translation>将 bias 和量化参数放入 BT 和 FP Buffer。</translation>
    </message>
    <message>
        <source>Copying and computing take turns</source>
        <translation>搬运与计算串行执行</translation>
    </message>
    <message>
        <source>No pipe is kept busy</source>
        <translation>各流水均未跑满</translation>
    </message>
    <message>
        <source>A core takes %1, though its busiest pipe, %2, needs only %3.</source>
        <translation>单核耗时 %1，而最忙的流水 %2 只需 %3。</translation>
    </message>
    <message>
        <source>Pipes wait for one another: double buffering is off, or there are needless synchronisations.</source>
        <translation>流水相互等待：未开启 Double Buffer，或存在多余的同步。</translation>
    </message>
    <message>
        <source>Give each queue two buffers, and pair EnQue with DeQue.</source>
        <translation>为每个队列分配两块 Buffer，并成对使用 EnQue 和 DeQue。</translation>
    </message>
    <message>
        <source>Remove barriers and dependencies between tiles that are not needed.</source>
        <translation>去掉多余的 Barrier 和 Tile 间依赖。</translation>
    </message>
    <message>
        <source>Writing results out takes long</source>
        <translation>结果搬出耗时过长</translation>
    </message>
    <message>
        <source>Output addresses are unaligned, or the output is large or written many times.</source>
        <translation>输出地址未对齐，或输出量大、被多次写出。</translation>
    </message>
    <message>
        <source>Work is spread unevenly</source>
        <translation>负载不均衡</translation>
    </message>
    <message>
        <source>The slowest block, %1, takes %2; the mean is %3 and the fastest %4.</source>
        <translation>最慢的 Block（%1）耗时 %2；平均 %3，最快 %4。</translation>
    </message>
    <message>
        <source>The tiling gives some blocks more work, and the kernel lasts as long as the slowest.</source>
        <translation>Tiling 给部分 Block 分配了更多工作，而 Kernel 耗时取决于最慢的一个。</translation>
    </message>
    <message>
        <source>Spread the tail over all blocks, or pick a Block Dim that divides the work.</source>
        <translation>将尾块均摊到所有 Block，或选择能均分工作量的 Block Dim。</translation>
    </message>
    <message>
        <source>If the work depends on the data, balance it at run time.</source>
        <translation>若工作量取决于数据，则在运行时做均衡。</translation>
    </message>
    <message>
        <source>Many cores get no block</source>
        <translation>部分核空闲</translation>
    </message>
    <message>
        <source>Block Dim is %1, on a chip with %2 such cores.</source>
        <translation>Block Dim 为 %1，而芯片有 %2 个此类核。</translation>
    </message>
    <message>
        <source>The tiling cuts the work into fewer blocks than there are cores.</source>
        <translation>Tiling 切出的 Block 数少于核数。</translation>
    </message>
    <message>
        <source>Raise Block Dim, splitting another axis if need be.</source>
        <translation>增大 Block Dim，必要时再切分一个轴。</translation>
    </message>
    <message>
        <source>Change the block or repeat stride.</source>
        <translation>调整 block stride 或 repeat stride。</translation>
    </message>
    <message>
        <source>Offset vector work from copies and cube work.</source>
        <translation>将 Vector 计算与搬运、Cube 计算错开。</translation>
    </message>
    <message>
        <source>Shift or pad UB tensors, so that operands lie in different banks.</source>
        <translation>对 UB Tensor 做偏移或填充，使操作数位于不同的 bank。</translation>
    </message>
    <message>
        <source>The vector unit loses cycles to conflicts</source>
        <translation>Vector 单元因冲突损失 cycle</translation>
    </message>
    <message>
        <source>Conflicts take %1 of a core&apos;s cycles.</source>
        <translation>冲突占单核 cycle 数的 %1。</translation>
    </message>
    <message>
        <source>Operands share a UB bank or bank group, or units compete for one.</source>
        <translation>操作数位于同一 UB bank 或 bank group，或多个单元争用同一处。</translation>
    </message>
    <message>
        <source>Data is fetched from main memory again and again</source>
        <translation>数据被反复从主存读取</translation>
    </message>
    <message>
        <source>The working set is larger than L2.</source>
        <translation>工作集超过了 L2 容量。</translation>
    </message>
    <message>
        <source>Tile for L2, and let read-once data bypass it.</source>
        <translation>按 L2 容量切分，并让只读一次的数据绕过 L2。</translation>
    </message>
    <message>
        <source>Instruction fetch misses often</source>
        <translation>取指频繁未命中</translation>
    </message>
    <message>
        <source>The code of the main loop is larger than the instruction cache.</source>
        <translation>主循环代码超过了 ICache 容量。</translation>
    </message>
    <message>
        <source>Unroll and inline less, and move rare branches out of the loop.</source>
        <translation>减少展开和内联，并将少用的分支移出循环。</translation>
    </message>
    <message>
        <source>Launching takes much of the time</source>
        <translation>启动开销占比过高</translation>
    </message>
    <message>
        <source>The chip ran below its rated clock</source>
        <translation>芯片未满频运行</translation>
    </message>
    <message>
        <source>It was cold or throttled, so this measurement is too slow.</source>
        <translation>芯片未预热或被降频，本次测得的耗时偏高。</translation>
    </message>
    <message>
        <source>Warm up before measuring, and check the cooling.</source>
        <translation>采集前先预热，并检查散热。</translation>
    </message>
    <message>
        <source>AI cores</source>
        <translation>AI Core</translation>
    </message>
    <message>
        <source>AIC (cube)</source>
        <translation>AIC（Cube）</translation>
    </message>
    <message>
        <source>AIV (vector)</source>
        <translation>AIV（Vector）</translation>
    </message>
    <message>
        <source>Main memory (L2 misses)</source>
        <translation>主存（L2 未命中）</translation>
    </message>
    <message>
        <source>Main memory (all bytes: no L2Cache.csv)</source>
        <translation>主存（无 L2Cache.csv，按全部字节计）</translation>
    </message>
    <message>
        <source>L2 cache</source>
        <translation>L2 Cache</translation>
    </message>
    <message>
        <source>%1 on one core</source>
        <translation>单核 %1</translation>
    </message>
    <message>
        <source>Cube arithmetic</source>
        <translation>Cube 计算</translation>
    </message>
    <message>
        <source>Vector arithmetic</source>
        <translation>Vector 计算</translation>
    </message>
    <message>
        <source>another core</source>
        <translation>其他核</translation>
    </message>
    <message>
        <source>The simulation did next to nothing</source>
        <translation>仿真几乎没有执行任何计算</translation>
    </message>
    <message>
        <source>With zero-filled inputs or tiling data a kernel may skip its loops and look fast.</source>
        <translation>输入或 TilingData 全为零时，Kernel 可能跳过循环，显得很快。</translation>
    </message>
    <message>
        <source>Simulate with real inputs before you trust these times.</source>
        <translation>请先用真实输入仿真，再参考这些耗时。</translation>
    </message>
    <message>
        <source>%1 copies for %2 and computes for %3; only %4 overlap.</source>
        <translation>%1 搬运耗时 %2，计算耗时 %3，重叠仅 %4。</translation>
    </message>
    <message>
        <source>On %1, only the scalar unit works for %2.</source>
        <translation>%1 上有 %2 只有 Scalar 单元在工作。</translation>
    </message>
    <message>
        <source>On %1, nothing works for %2 while instructions are fetched.</source>
        <translation>%1 上有 %2 在等待取指，没有单元工作。</translation>
    </message>
    <message>
        <source>Most of the waiting is for another core</source>
        <translation>主要在等待其他核</translation>
    </message>
    <message>
        <source>On %1, %2 waits for %3 for %4.</source>
        <translation>在 %1 上，%2 等待“%3”共 %4。</translation>
    </message>
    <message>
        <source>The other half of the kernel sets the pace, so tuning this core&apos;s own pipes gains little.</source>
        <translation>耗时取决于 Kernel 的另一侧，优化本核流水收益不大。</translation>
    </message>
    <message>
        <source>Speed up the core that is waited for, or let it work ahead with more workspace buffers.</source>
        <translation>加速被等待的核，或增加 Workspace Buffer 让它提前执行。</translation>
    </message>
    <message>
        <source>%1 starves %2</source>
        <translation>%1 供数不足，%2 空等</translation>
    </message>
    <message>
        <source>Data arrives more slowly than it is used.</source>
        <translation>数据供给慢于消耗。</translation>
    </message>
    <message>
        <source>Most cores get no task</source>
        <translation>多数核未分到任务</translation>
    </message>
    <message>
        <source>%1 of %2 vector cores do the work.</source>
        <translation>%2 个 Vector 核中只有 %1 个在工作。</translation>
    </message>
    <message>
        <source>%1 of %2 cores do the work.</source>
        <translation>%2 个核中只有 %1 个在工作。</translation>
    </message>
    <message>
        <source>Use smaller tiles for each core, splitting another axis if need be.</source>
        <translation>减小每核的 Tile，必要时再切分一个轴。</translation>
    </message>
    <message>
        <source>Next stitch</source>
        <translation>等待下一 Stitch</translation>
    </message>
    <message>
        <source>Predecessor</source>
        <translation>等待前驱</translation>
    </message>
    <message>
        <source>Dispatch</source>
        <translation>等待调度</translation>
    </message>
    <message>
        <source>Unknown cause</source>
        <translation>原因未知</translation>
    </message>
    <message>
        <source>After last task</source>
        <translation>末任务之后</translation>
    </message>
    <message>
        <source>An estimate. Ready tasks go to any free core of their type, with the run&apos;s median dispatch delay. The profile records no dependencies between stitches, so the real gain may be smaller.</source>
        <translation>估算值。就绪任务可分配到任一同类空闲核，调度延迟取本次运行的中位数。性能数据未记录 Stitch 之间的依赖，实际收益可能更小。</translation>
    </message>
    <message>
        <source>An estimate. Tasks keep their cores and their order; other durations, dispatch delays and pauses between stitches stay as measured.</source>
        <translation>估算值。任务所在的核与执行顺序不变；其他耗时、调度延迟和 Stitch 间停顿沿用实测值。</translation>
    </message>
    <message>
        <source>All stitches merged into one</source>
        <translation>所有 Stitch 合并为一个</translation>
    </message>
    <message>
        <source>No dispatch delay</source>
        <translation>消除调度延迟</translation>
    </message>
    <message>
        <source>%1 faster by %2 %</source>
        <translation>%1 加快 %2%</translation>
    </message>
    <message>
        <source>Stitches are too small</source>
        <translation>Stitch 过小</translation>
    </message>
    <message>
        <source>%1 stitches run one after another, with about %2 root functions in each. All cores idle for %3 between them.</source>
        <translation>%1 个 Stitch 依次执行，每个约含 %2 个 Root Function。所有核在 Stitch 之间空闲 %3。</translation>
    </message>
    <message>
        <source>Tasks of different stitches cannot overlap, so each stitch drains before the next one fills the cores.</source>
        <translation>不同 Stitch 的任务无法重叠，前一个执行完后，下一个才能占满各核。</translation>
    </message>
    <message>
        <source>Raise stitch_function_max_num (at most 1024), or max_workspace_kb if that is set, since it overrides it. Check the whole launch afterwards: a larger stitch takes longer to build.</source>
        <translation>调大 stitch_function_max_num（最大 1024）；若设置了 max_workspace_kb，则以它为准，应调大它。之后请检查端到端耗时：Stitch 越大，构建越久。</translation>
    </message>
    <message>
        <source>The stitches are as large as they can be: unroll the innermost loop, so that fewer root functions are needed.</source>
        <translation>Stitch 已达上限：展开最内层循环，以减少 Root Function 数量。</translation>
    </message>
    <message>
        <source>The first task starts late</source>
        <translation>首个任务启动过晚</translation>
    </message>
    <message>
        <source>The launch takes %1, and %2 of it pass before the first task starts.</source>
        <translation>端到端耗时 %1，其中 %2 花在首个任务开始之前。</translation>
    </message>
    <message>
        <source>The AI CPU builds a whole large stitch before any task of it can run.</source>
        <translation>AI CPU 要构建完整个大 Stitch，其中的任务才能执行。</translation>
    </message>
    <message>
        <source>The AI CPU starts up and builds the first stitch. Much of this is a fixed cost of each launch.</source>
        <translation>AI CPU 在启动并构建首个 Stitch，其中大部分是每次下发的固定开销。</translation>
    </message>
    <message>
        <source>Lower stitch_function_max_num, and watch the whole launch, not only the kernel.</source>
        <translation>调小 stitch_function_max_num，并关注端到端耗时，而不只是 Kernel 耗时。</translation>
    </message>
    <message>
        <source>Do more work in each launch.</source>
        <translation>增加每次下发的工作量。</translation>
    </message>
    <message>
        <source>If control flow depends on input values, try ready_on_host_tensors and launch_early_mode.</source>
        <translation>若控制流依赖输入值，可尝试 ready_on_host_tensors 和 launch_early_mode。</translation>
    </message>
    <message>
        <source>Many loop iterations with few tasks each</source>
        <translation>循环迭代多，每次迭代的任务少</translation>
    </message>
    <message>
        <source>%1 root function instances hold %2 tasks each.</source>
        <translation>共 %1 个 Root Function 实例，每个含 %2 个任务。</translation>
    </message>
    <message>
        <source>Every iteration of a pypto.loop is built and scheduled by itself.</source>
        <translation>pypto.loop 的每次迭代都要单独构建和调度。</translation>
    </message>
    <message>
        <source>Use a Python for loop on static axes, merge neighbouring loops, and unroll the innermost one.</source>
        <translation>静态轴改用 Python for 循环，合并相邻循环，并展开最内层循环。</translation>
    </message>
    <message>
        <source>Ready tasks wait to be dispatched</source>
        <translation>就绪任务在等待调度</translation>
    </message>
    <message>
        <source>The bubble rate is %1. The critical path has %2 tasks, and its longest wait for dispatch is %3.</source>
        <translation>气泡率为 %1。关键路径有 %2 个任务，最长一次等待调度 %3。</translation>
    </message>
    <message>
        <source>Each step from one task to the next goes through the AI CPU scheduler, which costs much beside short tasks.</source>
        <translation>任务间的每次衔接都要经过 AI CPU 调度器，任务较短时开销占比很高。</translation>
    </message>
    <message>
        <source>Make the tasks on the critical path fewer and longer: fuse neighbouring steps.</source>
        <translation>融合相邻步骤，使关键路径上的任务更少、更长。</translation>
    </message>
    <message>
        <source>Keep a chain of vector steps in one subgraph with sg_set_scope.</source>
        <translation>用 sg_set_scope 将连续的 Vector 步骤放入同一子图。</translation>
    </message>
    <message>
        <source>Cube and vector tasks alternate on the path: try auto_mix_partition=1 if the chip has mixed kernels.</source>
        <translation>路径上 Cube 与 Vector 任务交替出现：若芯片支持 Mix Kernel，可尝试 auto_mix_partition=1。</translation>
    </message>
    <message>
        <source>%1 runs %2 times for only %3 each.</source>
        <translation>%1 执行 %2 次，每次仅 %3。</translation>
    </message>
    <message>
        <source>Merge these cube tasks: cube_l1_reuse_setting if they load the same operand, otherwise cube_nbuffer_setting.</source>
        <translation>合并这些 Cube 任务：搬入同一操作数时用 cube_l1_reuse_setting，否则用 cube_nbuffer_setting。</translation>
    </message>
    <message>
        <source>%1 makes up %2 of the critical path. It runs %3 times for %4 each, on %5 cores at a time.</source>
        <translation>%1 占关键路径的 %2，执行 %3 次，每次 %4，同时使用 %5 个核。</translation>
    </message>
    <message>
        <source>%1 uses too few cores</source>
        <translation>%1 使用的核太少</translation>
    </message>
    <message>
        <source>Its work is cut into fewer pieces than there are cores.</source>
        <translation>切分出的任务数少于核数。</translation>
    </message>
    <message>
        <source>Split this step into more tasks.</source>
        <translation>将该步骤切分为更多任务。</translation>
    </message>
    <message>
        <source>Use smaller M and N tiles or a lower merge count; for a long K, set enable_split_k=True.</source>
        <translation>减小 M、N 轴的 Tile 或降低合并数；K 轴较长时设置 enable_split_k=True。</translation>
    </message>
    <message>
        <source>The time goes inside this kernel, not into scheduling. The saving is for making it %1 % faster.</source>
        <translation>耗时在该 Kernel 内部，而非调度。收益按其加快 %1% 估算。</translation>
    </message>
    <message>
        <source>Profile this kernel by itself, to see which pipe limits it.</source>
        <translation>单独采集该 Kernel，查看瓶颈在哪条流水。</translation>
    </message>
    <message>
        <source>Use larger cube tiles, and store weights in NZ format.</source>
        <translation>增大 Cube Tile，并以 NZ 格式存放权重。</translation>
    </message>
    <message>
        <source>Dependencies keep cores waiting</source>
        <translation>任务依赖导致核空等</translation>
    </message>
    <message>
        <source>Steps must run one after another, so more cores or a better scheduler would not help.</source>
        <translation>各步骤必须串行执行，增加核数或改进调度都无济于事。</translation>
    </message>
    <message>
        <source>Shorten the chain, or give the idle cores independent work.</source>
        <translation>缩短依赖链，或给空闲核安排无依赖的工作。</translation>
    </message>
    <message>
        <source>Mark loops with independent iterations parallel=True, and raise device_sched_parallelism.</source>
        <translation>为迭代相互独立的循环设置 parallel=True，并调大 device_sched_parallelism。</translation>
    </message>
    <message>
        <source>The longest chain of tasks takes %1 of the span&apos;s %2, while the work would fit in %3.</source>
        <translation>总跨度 %2 中，最长依赖链占 %1，而按工作量计算只需 %3。</translation>
    </message>
    <message>
        <source>The bubble rate is %1, and %2 on %3.</source>
        <translation>气泡率为 %1，%3 上达到 %2。</translation>
    </message>
    <message>
        <source>Tasks are short beside the cost of dispatching them, or stitches are small. The swimlane would tell which.</source>
        <translation>任务相对调度开销过短，或 Stitch 过小。需要泳道图才能区分。</translation>
    </message>
    <message>
        <source>Make tasks coarser: larger tiles, loop_unroll, or cube_l1_reuse_setting.</source>
        <translation>增大任务粒度：增大 Tile，或使用 loop_unroll、cube_l1_reuse_setting。</translation>
    </message>
    <message>
        <source>A cube core waits %1 for predecessors.</source>
        <translation>Cube 核等待前驱 %1。</translation>
    </message>
    <message>
        <source>No dependencies were recorded</source>
        <translation>未记录任务依赖</translation>
    </message>
    <message>
        <source>Without them the cause of each gap is unknown, there is no critical path, and the bubble rate counts all waiting.</source>
        <translation>缺少依赖就无法判断各空隙的成因，也没有关键路径，气泡率会计入全部等待。</translation>
    </message>
    <message>
        <source>Keep dyn_topo.txt beside the swimlane.</source>
        <translation>请将 dyn_topo.txt 与泳道图放在同一目录。</translation>
    </message>
    <message>
        <source>Keep deps.json beside the swimlane.</source>
        <translation>请将 deps.json 与泳道图放在同一目录。</translation>
    </message>
    <message>
        <source>%1 of at least %2 %3 cores ran anything.</source>
        <translation>至少 %2 个 %3 核中，只有 %1 个执行过任务。</translation>
    </message>
    <message>
        <source>The input is so small that splitting it would cost as much as it gains.</source>
        <translation>输入太小，继续切分的开销会抵消收益。</translation>
    </message>
    <message>
        <source>Cores wait much of the time</source>
        <translation>核心等待时间过长</translation>
    </message>
    <message>
        <source>Mean utilisation is %1. %2 waits longest, for %3.</source>
        <translation>平均核心利用率为 %1。%2 等待最久，达 %3。</translation>
    </message>
    <message>
        <source>Tasks are too small, too few, or depend on one another.</source>
        <translation>任务粒度过小、数量过少或相互依赖。</translation>
    </message>
    <message>
        <source>Look at the widest gaps, and at what ran just before them.</source>
        <translation>查看最宽的空隙，以及紧挨在它们之前的任务。</translation>
    </message>
    <message>
        <source>Try other tile shapes, and scheduling by L2 affinity.</source>
        <translation>尝试其他 Tile 形状，以及 L2 亲和调度。</translation>
    </message>
    <message>
        <source>Load balance is %1. %2 works for %3, against a mean of %4.</source>
        <translation>负载均衡度为 %1。%2 工作 %3，而平均为 %4。</translation>
    </message>
    <message>
        <source>Tasks differ in size, or their number is no multiple of the cores.</source>
        <translation>任务大小不一，或任务数不是核数的整数倍。</translation>
    </message>
    <message>
        <source>Even the busiest core idles much of the time, so fix the waiting first.</source>
        <translation>最忙的核也经常空闲，应先解决等待问题。</translation>
    </message>
    <message>
        <source>Cut the work into tasks of equal size, in a multiple of the number of cores.</source>
        <translation>将工作切分为大小相等的任务，任务数取核数的整数倍。</translation>
    </message>
    <message>
        <source>The recording stopped early</source>
        <translation>采集提前结束</translation>
    </message>
    <message>
        <source>%1 has %2 tasks, which is all that PyPTO records for a core. Later tasks are missing from every figure.</source>
        <translation>%1 有 %2 个任务，已达 PyPTO 单核记录上限。所有指标均不含此后的任务。</translation>
    </message>
    <message>
        <source>Profile a smaller input.</source>
        <translation>改用更小的输入采集。</translation>
    </message>
    <message>
        <source>has changed on disk since it was opened; reload it</source>
        <translation>打开后已在磁盘上被修改，请重新加载</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MiB for this kind of file</source>
        <translation>超过此类文件 %1 MiB 的大小上限</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>内容为空</translation>
    </message>
    <message>
        <source>is nested deeper than the limit of %1 levels</source>
        <translation>嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>is not valid JSON: %1</source>
        <translation>不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>is not valid JSON at line %1, byte %2: %3</source>
        <translation>第 %1 行、字节 %2 处不是有效的 JSON：%3</translation>
    </message>
    <message>
        <source>%1 cycles</source>
        <translation>%1 cycle</translation>
    </message>
    <message>
        <source>%1 pt</source>
        <translation>%1 pp</translation>
    </message>
    <message>
        <source>cycles</source>
        <translation>cycle</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 or %2 files</source>
        <translation>解压后超过 %1 或 %2 个文件的上限</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a link or leads out of the archive, and was skipped</source>
        <translation>“%1”是链接或指向压缩包之外，已跳过</translation>
    </message>
    <message>
        <source>thread %1: begin events without an end, shown as unfinished: %2; end events without a begin, skipped: %3</source>
        <translation>线程 %1：%2 个开始事件没有结束，显示为未完成；%3 个结束事件没有开始，已跳过</translation>
    </message>
    <message>
        <source>is not UTF-8; save it as UTF-8</source>
        <translation>不是 UTF-8 编码，请另存为 UTF-8</translation>
    </message>
    <message>
        <source>has no &quot;traceEvents&quot; list; reading stopped at line %1, byte %2</source>
        <translation>没有“traceEvents”列表；读取止于第 %1 行、字节 %2</translation>
    </message>
    <message>
        <source>has more than the limit of %1 threads</source>
        <translation>线程数超过 %1 的上限</translation>
    </message>
    <message>
        <source>Process %1</source>
        <translation>进程 %1</translation>
    </message>
    <message>
        <source>Thread %1</source>
        <translation>线程 %1</translation>
    </message>
    <message>
        <source>holds no events</source>
        <translation>不含任何事件</translation>
    </message>
    <message>
        <source>arrows that lack an end or touch no slice are not drawn: %1</source>
        <translation>%1 条箭头缺少端点或未连到切片，未绘制</translation>
    </message>
    <message>
        <source>the file ends in the middle of an event</source>
        <translation>文件在事件中途结束</translation>
    </message>
    <message>
        <source>an event is larger than the limit of %1 MiB</source>
        <translation>事件大小超过 %1 MiB 的上限</translation>
    </message>
    <message>
        <source>an event is nested deeper than the limit of %1 levels</source>
        <translation>事件嵌套超过 %1 层的上限</translation>
    </message>
    <message>
        <source>an event is not valid JSON in UTF-8</source>
        <translation>事件不是有效的 UTF-8 JSON</translation>
    </message>
    <message>
        <source>an event has no valid &quot;ph&quot;</source>
        <translation>事件缺少有效的“ph”</translation>
    </message>
    <message>
        <source>an event has no valid &quot;ts&quot;</source>
        <translation>事件缺少有效的“ts”</translation>
    </message>
    <message>
        <source>an event&apos;s &quot;dur&quot; is missing, negative or not a number</source>
        <translation>事件的“dur”缺失、为负或不是数字</translation>
    </message>
    <message>
        <source>an event&apos;s time is out of range</source>
        <translation>事件时间超出范围</translation>
    </message>
    <message>
        <source>too many events are damaged; the rest of the file was not read</source>
        <translation>损坏的事件过多，未读取文件的其余部分</translation>
    </message>
    <message>
        <source>line %1, byte %2: %3</source>
        <translation>第 %1 行、字节 %2：%3</translation>
    </message>
    <message>
        <source>events that are not slices, arrows or counters were skipped: %1</source>
        <translation>已跳过 %1 个不属于切片、箭头或计数器的事件</translation>
    </message>
    <message>
        <source>byte %1: a block is cut short or has no valid header; the rest of the file was not read</source>
        <translation>字节 %1：数据块被截断或缺少有效头部，未读取文件的其余部分</translation>
    </message>
    <message>
        <source>further problems, not listed: %1</source>
        <translation>另有 %1 个问题未列出</translation>
    </message>
    <message>
        <source>line %1: a quotation mark is out of place or never closed</source>
        <translation>第 %1 行：引号位置错误或未闭合</translation>
    </message>
    <message>
        <source>has no header row with the column &quot;%1&quot;</source>
        <translation>没有包含“%1”列的表头</translation>
    </message>
    <message>
        <source>has more than the limit of %1 columns</source>
        <translation>列数超过 %1 的上限</translation>
    </message>
    <message>
        <source>line %1 is a remark and was skipped</source>
        <translation>第 %1 行是备注，已跳过</translation>
    </message>
    <message>
        <source>line %1 has %2 cells where the header has %3, and was skipped</source>
        <translation>第 %1 行有 %2 个单元格，而表头有 %3 个，已跳过</translation>
    </message>
    <message>
        <source>line %1, column %2: &quot;%3&quot; could be a fraction or thousands; save it without separators</source>
        <translation>第 %1 行，%2 列：无法确定“%3”是小数还是带千位分隔符，请去掉分隔符后保存</translation>
    </message>
    <message>
        <source>line %1, column %2: &quot;%3&quot; is not a number</source>
        <translation>第 %1 行，%2 列：“%3”不是数字</translation>
    </message>
    <message>
        <source>this folder may not be read</source>
        <translation>无权读取此目录</translation>
    </message>
    <message>
        <source>holds more than the limit of %1 files; open a folder further down</source>
        <translation>文件数超过 %1 的上限，请打开下级目录</translation>
    </message>
    <message>
        <source>is not a profile: no swimlane, bubble log, msprof op table, simulator output, health report, graph or Chrome trace was recognised in it</source>
        <translation>不是性能数据：未识别到泳道图、气泡日志、msprof op 表格、仿真输出、健康报告、计算图或 Chrome Trace</translation>
    </message>
    <message>
        <source>holds no measurement by itself; open the folder that it is in</source>
        <translation>本身不含测量数据，请打开其所在目录</translation>
    </message>
    <message>
        <source>does not exist</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>holds no PyPTO output, msprof op tables, simulator output or Chrome trace</source>
        <translation>不含 PyPTO 输出、msprof op 表格、仿真输出或 Chrome Trace</translation>
    </message>
    <message>
        <source>needs more memory than this machine has free</source>
        <translation>所需内存超过本机可用内存</translation>
    </message>
    <message>
        <source>holds no functions</source>
        <translation>不含任何函数</translation>
    </message>
    <message>
        <source>is none of the four kinds of health report</source>
        <translation>不属于四类健康报告中的任何一类</translation>
    </message>
    <message>
        <source>has no readable summary block</source>
        <translation>没有可读取的摘要块</translation>
    </message>
    <message>
        <source>gives blocks more time than the whole task; its figures contradict one another</source>
        <translation>Block 耗时超过整个任务的耗时，数据自相矛盾</translation>
    </message>
    <message>
        <source>has a header but no rows</source>
        <translation>只有表头，没有数据行</translation>
    </message>
    <message>
        <source>has %1 rows where one launch has one; only the first was used</source>
        <translation>有 %1 行，而单次下发应只有一行；仅使用了第一行</translation>
    </message>
    <message>
        <source>line %1 has no Task Duration</source>
        <translation>第 %1 行缺少 Task Duration</translation>
    </message>
    <message>
        <source>has more than the limit of %1 rows</source>
        <translation>行数超过 %1 的上限</translation>
    </message>
    <message>
        <source>line %1 names no block, and was skipped</source>
        <translation>第 %1 行未指明 Block，已跳过</translation>
    </message>
    <message>
        <source>line %1 repeats an earlier block, and was skipped</source>
        <translation>第 %1 行与前面的 Block 重复，已跳过</translation>
    </message>
    <message>
        <source>has rows for %1 of the kernel&apos;s %2 blocks</source>
        <translation>仅含该 Kernel %2 个 Block 中 %1 个的数据</translation>
    </message>
    <message>
        <source>is a second %1 table in this folder, and was not used</source>
        <translation>是此目录中的第二份 %1 表，未使用</translation>
    </message>
    <message>
        <source>none of its files could be read</source>
        <translation>其中的文件均无法读取</translation>
    </message>
    <message>
        <source>line %1: this figure belongs to no core and was skipped</source>
        <translation>第 %1 行：该指标不属于任何核，已跳过</translation>
    </message>
    <message>
        <source>line %1: a figure of %2 is missing or not a number; the core was skipped</source>
        <translation>第 %1 行：%2 的某项指标缺失或不是数字，已跳过该核</translation>
    </message>
    <message>
        <source>lists no AIC or AIV core</source>
        <translation>未列出任何 AIC 或 AIV 核</translation>
    </message>
    <message>
        <source>describes other tasks than the swimlane, and was not used</source>
        <translation>所述任务与泳道图不符，未使用</translation>
    </message>
    <message>
        <source>dependencies that meet no task were left out: %1</source>
        <translation>已忽略 %1 条未连到任务的依赖</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>AI CPU tasks</source>
        <translation>AI CPU 任务</translation>
    </message>
    <message>
        <source>AI CPU</source>
        <translation>AI CPU</translation>
    </message>
    <message>
        <source>Core phases</source>
        <translation>核内阶段</translation>
    </message>
    <message>
        <source>a record of %1 has no valid start and end, and was skipped</source>
        <translation>%1 的一条记录缺少有效的起止时间，已跳过</translation>
    </message>
    <message>
        <source>does not store its timer frequency; %1 MHz was assumed. Set the clock if that is wrong: A2 and A3 use 50, A5 uses 1000, the simulator 1800</source>
        <translation>未记录计时器频率，已按 %1 MHz 处理。如不正确请设置频率：A2 和 A3 为 50，A5 为 1000，仿真器为 1800</translation>
    </message>
    <message>
        <source>holds no records; the recording failed</source>
        <translation>不含任何记录，采集失败</translation>
    </message>
    <message>
        <source>names successors that it does not list, and was not used</source>
        <translation>引用了未列出的后继，未使用</translation>
    </message>
    <message>
        <source>lacks the clock frequency or the core types in its &quot;metadata&quot;</source>
        <translation>“metadata”中缺少时钟频率或核类型</translation>
    </message>
    <message>
        <source>dependencies that form a cycle were left out: %1</source>
        <translation>已忽略 %1 条成环的依赖</translation>
    </message>
    <message>
        <source>has no AIC or AIV lanes, so it is shown as a plain trace</source>
        <translation>没有 AIC 或 AIV 泳道，按普通 Trace 显示</translation>
    </message>
    <message>
        <source>line %1 is cut short or holds something other than numbers</source>
        <translation>第 %1 行被截断或含有非数字内容</translation>
    </message>
    <message>
        <source>byte %1: a line is longer than the limit of 1 MiB</source>
        <translation>字节 %1：行长度超过 1 MiB 的上限</translation>
    </message>
    <message>
        <source>line %1 is cut short or is no instruction, and was skipped</source>
        <translation>第 %1 行被截断或不是指令，已跳过</translation>
    </message>
    <message>
        <source>instructions that retire without having been issued were skipped: %1</source>
        <translation>已跳过 %1 条未发射即完成的指令</translation>
    </message>
    <message>
        <source>needs both instr_log and instr_popped_log; this core was skipped</source>
        <translation>需要同时有 instr_log 和 instr_popped_log，已跳过该核</translation>
    </message>
    <message>
        <source>the timeline lacks sub-cores that left tables but no trace: %1</source>
        <translation>时间线不含只有表格、没有 Trace 的子核：%1</translation>
    </message>
    <message>
        <source>holds no instructions</source>
        <translation>不含任何指令</translation>
    </message>
    <message>
        <source>has no core &quot;%1&quot;</source>
        <translation>没有名为“%1”的核</translation>
    </message>
    <message>
        <source>has no line table that can be read (%1); build the kernel with -g</source>
        <translation>没有可读取的行号表（%1），请用 -g 编译 Kernel</translation>
    </message>
    <message>
        <source>all blocks</source>
        <translation>全部 Block</translation>
    </message>
    <message>
        <source>Copies in: from global memory or L2 to L1, L0A, L0B or UB.</source>
        <translation>搬入：从 GM 或 L2 到 L1、L0A、L0B 或 UB。</translation>
    </message>
    <message>
        <source>Copies from L1 to L0A, L0B or UB.</source>
        <translation>从 L1 搬运到 L0A、L0B 或 UB。</translation>
    </message>
    <message>
        <source>The matrix unit.</source>
        <translation>矩阵乘运算单元。</translation>
    </message>
    <message>
        <source>Copies results from L0C to global memory or L1.</source>
        <translation>将结果从 L0C 搬运到 GM 或 L1。</translation>
    </message>
    <message>
        <source>The vector unit.</source>
        <translation>向量运算单元。</translation>
    </message>
    <message>
        <source>Copies out: from UB to global memory, L2 or L1.</source>
        <translation>搬出：从 UB 到 GM、L2 或 L1。</translation>
    </message>
    <message>
        <source>The scalar unit, which also issues all other instructions.</source>
        <translation>标量运算单元，也负责发射其他所有指令。</translation>
    </message>
    <message>
        <source>Branches, and waits for other cores.</source>
        <translation>分支跳转，以及等待其他核。</translation>
    </message>
    <message>
        <source>Barriers on every pipe.</source>
        <translation>作用于所有流水的 Barrier。</translation>
    </message>
    <message>
        <source>Instruction cache misses, from the request to the refill.</source>
        <translation>ICache 未命中，从发出请求到回填完成。</translation>
    </message>
    <message>
        <source>PyPTO run</source>
        <translation>PyPTO 运行</translation>
    </message>
    <message>
        <source>Ascend C kernel</source>
        <translation>Ascend C Kernel</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>仿真</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Trace</translation>
    </message>
    <message>
        <source>subgraph %1</source>
        <translation>子图 %1</translation>
    </message>
    <message>
        <source>holds no task that ran on an AIC or AIV core</source>
        <translation>不含在 AIC 或 AIV 核上执行的任务</translation>
    </message>
    <message>
        <source>holds task durations too long to be real</source>
        <translation>任务耗时过长，不可能是真实数据</translation>
    </message>
    <message>
        <source>%1, baseline</source>
        <translation>%1（基线）</translation>
    </message>
    <message>
        <source>%1, difference</source>
        <translation>%1（差值）</translation>
    </message>
    <message>
        <source>This run less the baseline, in points; times are matched as shares of each span.</source>
        <translation>本次运行减去基线，单位为百分点；时间按各自跨度的比例对齐。</translation>
    </message>
    <message>
        <source>Mainly from %1.</source>
        <translation>主要原因：%1。</translation>
    </message>
    <message>
        <source>Where the change came from</source>
        <translation>变化来源</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>The kernels have different names: %1 and %2.</source>
        <translation>Kernel 名称不同：%1 和 %2。</translation>
    </message>
    <message>
        <source>Block Dim differs: %1.</source>
        <translation>Block Dim 不同：%1。</translation>
    </message>
    <message>
        <source>The clock differs: %1.</source>
        <translation>频率不同：%1。</translation>
    </message>
    <message>
        <source>Bytes moved differ: %1. This looks like another input shape, so the times may not be comparable.</source>
        <translation>搬运量不同：%1。输入 Shape 可能不同，耗时未必可比。</translation>
    </message>
    <message>
        <source>Bytes moved differ: %1. This looks like the effect of your change, not like another input.</source>
        <translation>搬运量不同：%1。这更像是本次修改的效果，而非输入不同。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No, it got worse</source>
        <translation>否，变差了</translation>
    </message>
    <message>
        <source>No, about the same</source>
        <translation>否，基本持平</translation>
    </message>
    <message>
        <source>Did Task Duration fall?</source>
        <translation>Task Duration 是否下降？</translation>
    </message>
    <message>
        <source>Did the limiting pipe improve?</source>
        <translation>瓶颈流水是否改善？</translation>
    </message>
    <message>
        <source>%1 is busy for %2 on a core; its ratio is %3</source>
        <translation>%1 每核耗时 %2，占比 %3</translation>
    </message>
    <message>
        <source>Did balance improve?</source>
        <translation>核间均衡是否改善？</translation>
    </message>
    <message>
        <source>imbalance is %1</source>
        <translation>不均衡度 %1</translation>
    </message>
    <message>
        <source>Yes: it is now %1.</source>
        <translation>是：现在是 %1。</translation>
    </message>
    <message>
        <source>No: it is still %1.</source>
        <translation>否：仍是 %1。</translation>
    </message>
    <message>
        <source>Is there a new limit?</source>
        <translation>是否引入新的瓶颈？</translation>
    </message>
    <message>
        <source>Whole launch</source>
        <translation>端到端耗时</translation>
    </message>
    <message>
        <source>The kernel is faster, but the whole launch is slower.</source>
        <translation>Kernel 变快了，但端到端耗时变长了。</translation>
    </message>
    <message>
        <source>Kinds of task that moved it</source>
        <translation>带来变化的任务类型</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>No faster: %1 in all.</source>
        <translation>没有变快：合计 %1。</translation>
    </message>
    <message>
        <source>%1 in all.</source>
        <translation>合计 %1。</translation>
    </message>
    <message>
        <source>one launch</source>
        <translation>单次下发</translation>
    </message>
    <message>
        <source>%1 launches, %2 to %3</source>
        <translation>%1 次下发，%2～%3</translation>
    </message>
    <message>
        <source>One sample on each side; a change under %1 % or %2 counts as a tie.</source>
        <translation>双方各只有一个样本；变化小于 %1% 或 %2 视为持平。</translation>
    </message>
    <message>
        <source>Medians, tested against the spread. Baseline: %1. This run: %2.</source>
        <translation>比较中位数，并结合波动范围检验。基线：%1。本次运行：%2。</translation>
    </message>
    <message>
        <source>cannot be compared with the baseline, which is another kind of run (%1 against %2)</source>
        <translation>与基线的运行类型不同（%1 与 %2），无法对比</translation>
    </message>
    <message>
        <source>has no measured time to compare</source>
        <translation>没有可对比的实测耗时</translation>
    </message>
    <message>
        <source>%1 is damaged, so its figures are partial.</source>
        <translation>%1 已损坏，其指标不完整。</translation>
    </message>
    <message>
        <source>There is no measured time to compare, only the health figures.</source>
        <translation>没有可对比的实测耗时，只有健康报告指标。</translation>
    </message>
    <message>
        <source>%1 less time: %2.</source>
        <translation>耗时减少 %1：%2。</translation>
    </message>
    <message>
        <source>%1 more time: %2.</source>
        <translation>耗时增加 %1：%2。</translation>
    </message>
    <message>
        <source>A tie: %1.</source>
        <translation>持平：%1。</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>Where the data came from</source>
        <translation>性能数据文件位置</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Health reports, worst first</source>
        <translation>健康报告（最差的在前）</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>* Computed from the graph, since no report gives it.</source>
        <translation>* 报告未提供，由计算图算出。</translation>
    </message>
    <message>
        <source>Functions</source>
        <translation>函数</translation>
    </message>
    <message>
        <source>Operations</source>
        <translation>Operation</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>Tensor</translation>
    </message>
    <message>
        <source>Health reports</source>
        <translation>健康报告</translation>
    </message>
    <message>
        <source>None: set health_check to true in tile_fwk_config.json, under global.pass.default_pass_configs.</source>
        <translation>无：请在 tile_fwk_config.json 的 global.pass.default_pass_configs 下将 health_check 设为 true。</translation>
    </message>
    <message>
        <source>Graph files</source>
        <translation>计算图文件</translation>
    </message>
    <message>
        <source>None: set dump_graph to true in tile_fwk_config.json, or the debug option compile_debug_mode to 1.</source>
        <translation>无：请在 tile_fwk_config.json 中将 dump_graph 设为 true，或将调试选项 compile_debug_mode 设为 1。</translation>
    </message>
    <message>
        <source>With findings</source>
        <translation>有问题的报告</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The compiler&apos;s estimate of one execution; nothing is measured.</source>
        <translation>编译器对单次执行的估算，并非实测。</translation>
    </message>
    <message>
        <source>Busy cycles of the busiest pipe.</source>
        <translation>最忙流水的工作 cycle 数。</translation>
    </message>
    <message>
        <source>Times that a tensor was moved out to make room.</source>
        <translation>为腾出空间而换出 Tensor 的次数。</translation>
    </message>
    <message>
        <source>Workspace used in main memory.</source>
        <translation>主存中的 Workspace 占用。</translation>
    </message>
    <message>
        <source>Subgraphs after partitioning.</source>
        <translation>切图后的子图总数。</translation>
    </message>
    <message>
        <source>Subgraphs that are not isomorphic.</source>
        <translation>互不同构的子图数。</translation>
    </message>
    <message>
        <source>Isomorphism: the mean number of instances of each distinct subgraph.</source>
        <translation>同构率：每种子图的平均实例数。</translation>
    </message>
    <message>
        <source>Nodes on the longest chain.</source>
        <translation>最长链上的节点数。</translation>
    </message>
    <message>
        <source>Nodes in the largest layer; not a measured concurrency.</source>
        <translation>最大一层的节点数，并非实测并发度。</translation>
    </message>
    <message>
        <source>Most distinct predecessors of one node.</source>
        <translation>单个节点的最大前驱数（去重）。</translation>
    </message>
    <message>
        <source>Most distinct successors of one node.</source>
        <translation>单个节点的最大后继数（去重）。</translation>
    </message>
    <message>
        <source>Most operations that write one tensor.</source>
        <translation>单个 Tensor 的最大生产者数。</translation>
    </message>
    <message>
        <source>Most operations that read one tensor.</source>
        <translation>单个 Tensor 的最大消费者数。</translation>
    </message>
    <message>
        <source>Most inputs of one operation, repeats counted.</source>
        <translation>单个操作的最大输入数（含重复）。</translation>
    </message>
    <message>
        <source>Most outputs of one operation.</source>
        <translation>单个操作的最大输出数。</translation>
    </message>
    <message>
        <source>A subgraph&apos;s summed latencies, ignoring overlap between pipes.</source>
        <translation>子图内各延迟之和，不考虑流水重叠。</translation>
    </message>
    <message>
        <source>The largest sum of one subgraph&apos;s operands in main memory.</source>
        <translation>单个子图在主存中的操作数总量的最大值。</translation>
    </message>
    <message>
        <source>The largest sum of one operation&apos;s operands, in elements.</source>
        <translation>单个操作的操作数总量的最大值，以元素计。</translation>
    </message>
    <message>
        <source>Elements copied in and out.</source>
        <translation>搬入和搬出的元素数。</translation>
    </message>
    <message>
        <source>Overlap between copies into this buffer, counting earlier functions too.</source>
        <translation>搬入该 Buffer 的冗余量（含此前的函数）。</translation>
    </message>
    <message>
        <source>Allocated bytes over the buffer&apos;s capacity.</source>
        <translation>已分配字节数 / Buffer 容量。</translation>
    </message>
    <message>
        <source>Busy cycles over Total Cycles.</source>
        <translation>工作 cycle 数 / Total Cycles。</translation>
    </message>
    <message>
        <source>The subgraphs that share this program.</source>
        <translation>共用此程序的子图。</translation>
    </message>
    <message>
        <source>Subgraphs for this type of core.</source>
        <translation>在此类核上执行的子图。</translation>
    </message>
    <message>
        <source>Buffers (mean / peak) and pipes</source>
        <translation>Buffer（平均 / 峰值）与流水</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Subgraphs by core type</source>
        <translation>各类核的子图</translation>
    </message>
    <message>
        <source>Groups of isomorphic subgraphs</source>
        <translation>同构子图分组</translation>
    </message>
    <message>
        <source>Core time</source>
        <translation>核耗时</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>L2 misses</source>
        <translation>L2 未命中</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>%1 hits</source>
        <translation>命中率 %1</translation>
    </message>
    <message>
        <source>Operations per byte</source>
        <translation>每字节运算次数</translation>
    </message>
    <message>
        <source>Slowest block: %1, %2.</source>
        <translation>最慢的 Block：%1，%2。</translation>
    </message>
    <message>
        <source>%1: pipe ratios</source>
        <translation>%1：流水占比</translation>
    </message>
    <message>
        <source>%1: pipe times</source>
        <translation>%1：流水耗时</translation>
    </message>
    <message>
        <source>%1: blocks and metrics</source>
        <translation>%1：Block 与指标</translation>
    </message>
    <message>
        <source>Memory paths</source>
        <translation>内存通路</translation>
    </message>
    <message>
        <source>Roofline</source>
        <translation>Roofline</translation>
    </message>
    <message>
        <source>Each point belongs to the roof of its colour. The further below it, the more there is to gain.</source>
        <translation>每个点对应同色的上限线，距上限线越远，优化空间越大。</translation>
    </message>
    <message>
        <source>Cycles that the block took on its core.</source>
        <translation>Block 在所在核上执行的 cycle 数。</translation>
    </message>
    <message>
        <source>Time that the block took on its core: cycles / clock.</source>
        <translation>Block 在所在核上的耗时：cycle 数 / 频率。</translation>
    </message>
    <message>
        <source>Time spent issuing one scalar instruction a cycle.</source>
        <translation>每 cycle 发射一条 Scalar 指令的耗时。</translation>
    </message>
    <message>
        <source>Time spent issuing two scalar instructions a cycle.</source>
        <translation>每 cycle 发射两条 Scalar 指令的耗时。</translation>
    </message>
    <message>
        <source>Time that the scalar unit was held up by that unit&apos;s full queue.</source>
        <translation>Scalar 单元因该单元队列已满而阻塞的时间。</translation>
    </message>
    <message>
        <source>Time that the scalar unit waited for instruction fetch.</source>
        <translation>Scalar 单元等待取指的时间。</translation>
    </message>
    <message>
        <source>Time that the scalar unit waited on an event or, with an id, on a cross-core flag.</source>
        <translation>Scalar 单元等待事件的时间；带 id 时为等待核间同步标志的时间。</translation>
    </message>
    <message>
        <source>Time that this pipe was busy.</source>
        <translation>该流水的工作时间。</translation>
    </message>
    <message>
        <source>Bytes / this pipe&apos;s busy time, in GiB/s. Meaningless for a pipe that is nearly idle.</source>
        <translation>字节数 / 该流水的工作时间，单位 GiB/s。流水几乎空闲时没有意义。</translation>
    </message>
    <message>
        <source>Instruction cache misses / requests, as a fraction.</source>
        <translation>ICache 未命中数 / 请求数，以小数表示。</translation>
    </message>
    <message>
        <source>Meant as cube operations, but it counts instructions whatever their size. OpScope does not use it.</source>
        <translation>本意是 Cube 运算量，实际只统计指令条数而不论大小。OpScope 不使用此项。</translation>
    </message>
    <message>
        <source>Vector repeats × lanes. A kernel with no vector work shows 128.</source>
        <translation>Vector repeat 次数 × 通道数。没有 Vector 计算的 Kernel 显示为 128。</translation>
    </message>
    <message>
        <source>Instructions executed. An idle pipe still counts one to three.</source>
        <translation>执行的指令数。空闲流水也会计入 1～3 条。</translation>
    </message>
    <message>
        <source>KiB that the core read or wrote on its bus, L2 hits included.</source>
        <translation>该核通过总线读写的 KiB 数，含 L2 命中。</translation>
    </message>
    <message>
        <source>Mean bandwidth / one core&apos;s peak. With all cores sharing the memory it cannot pass about 19 %.</source>
        <translation>平均带宽 / 单核峰值。所有核共享内存时不会超过约 19%。</translation>
    </message>
    <message>
        <source>KiB moved on this path, counted in whole requests, so tiny copies are inflated.</source>
        <translation>该通路搬运的 KiB 数，按整个请求计，因此极小的搬运会偏大。</translation>
    </message>
    <message>
        <source>Mean bandwidth in GiB/s: bytes / the block&apos;s time, or / Task Duration for a mixed kernel.</source>
        <translation>平均带宽（GiB/s）：字节数 / Block 耗时；Mix Kernel 则除以 Task Duration。</translation>
    </message>
    <message>
        <source>L2 hits / requests.</source>
        <translation>L2 命中数 / 请求数。</translation>
    </message>
    <message>
        <source>L2 requests that hit. A read is 128 bytes, a write up to 512.</source>
        <translation>命中的 L2 请求数。每次读 128 字节，每次写最多 512 字节。</translation>
    </message>
    <message>
        <source>L2 requests that missed. A read is 128 bytes, a write up to 512.</source>
        <translation>未命中的 L2 请求数。每次读 128 字节，每次写最多 512 字节。</translation>
    </message>
    <message>
        <source>L2 requests that evicted another line.</source>
        <translation>导致其他缓存行被逐出的 L2 请求数。</translation>
    </message>
    <message>
        <source>Fraction of cycles that the vector unit lost to this kind of conflict.</source>
        <translation>Vector 单元因此类冲突损失的 cycle 占比。</translation>
    </message>
    <message>
        <source>Fraction of cycles that this pipe was blocked.</source>
        <translation>该流水被阻塞的 cycle 占比。</translation>
    </message>
    <message>
        <source>Fraction of cycles busy with this pipe or type. For a mixed kernel the file divides by Task Duration cut to whole microseconds.</source>
        <translation>该流水或该类指令的 cycle 占比。对于 Mix Kernel，文件以截断到整微秒的 Task Duration 为分母。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>No rating: the theoretical time needs the byte counts of Memory.csv.</source>
        <translation>未评级：理论耗时需要 Memory.csv 中的搬运量。</translation>
    </message>
    <message>
        <source>No rating: under %1, fixed costs swamp the theoretical time.</source>
        <translation>未评级：耗时低于 %1 时，固定开销远超理论耗时。</translation>
    </message>
    <message>
        <source>Limited by %1, busy %2 of the time.</source>
        <translation>瓶颈在 %1，耗时占比 %2。</translation>
    </message>
    <message>
        <source>It beats the theoretical time, so its data is served from L2 or the chip is a faster one.</source>
        <translation>快于理论耗时，说明数据来自 L2，或实际芯片型号更快。</translation>
    </message>
    <message>
        <source>Close to the hardware&apos;s limit.</source>
        <translation>已接近硬件极限。</translation>
    </message>
    <message>
        <source>There is room to improve.</source>
        <translation>有优化空间。</translation>
    </message>
    <message>
        <source>Far from the hardware&apos;s limit: a severe bottleneck.</source>
        <translation>远未达到硬件极限，存在严重瓶颈。</translation>
    </message>
    <message>
        <source>Dispatch, execution and completion of the launch.</source>
        <translation>本次下发的调度、执行和完成响应耗时。</translation>
    </message>
    <message>
        <source>Slowest block</source>
        <translation>最慢 Block</translation>
    </message>
    <message>
        <source>The longest time of any block on the limiting side.</source>
        <translation>瓶颈侧各 Block 的最长耗时。</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>综合评级</translation>
    </message>
    <message>
        <source>Limiting pipe</source>
        <translation>瓶颈流水</translation>
    </message>
    <message>
        <source>The pipe with the most busy time on a core, on average.</source>
        <translation>每核平均工作时间最长的流水。</translation>
    </message>
    <message>
        <source>Theoretical time</source>
        <translation>理论耗时</translation>
    </message>
    <message>
        <source>The largest of the times that this kernel&apos;s own bytes and operations need at the chip&apos;s peak rates.</source>
        <translation>按芯片峰值速率计算，该 Kernel 各项搬运量和计算量所需时间的最大值。</translation>
    </message>
    <message>
        <source>Times the theoretical</source>
        <translation>实际/理论倍数</translation>
    </message>
    <message>
        <source>Measured time / theoretical time. It still moves when a kernel is far off.</source>
        <translation>实际耗时 / 理论耗时。即使差距很大，也能反映变化。</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>差距</translation>
    </message>
    <message>
        <source>Chip</source>
        <translation>芯片</translation>
    </message>
    <message>
        <source>The CSV files tell only the family and the clock. Choose the model with --chip, or under Run &gt; Hardware.</source>
        <translation>CSV 文件只能确定芯片系列和频率。请用 --chip 或在“运行 &gt; 硬件与源码”中选择型号。</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1（假定）</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Logical blocks; cube blocks for a mixed kernel. Beyond the chip&apos;s cores they run in waves.</source>
        <translation>逻辑 Block 数；Mix Kernel 为 Cube Block 数。超过芯片核数时分批执行。</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>As reported, or else cycles / time.</source>
        <translation>取上报值，否则按 cycle 数 / 耗时计算。</translation>
    </message>
    <message>
        <source>Rated clock</source>
        <translation>额定频率</translation>
    </message>
    <message>
        <source>How the theoretical time is reached</source>
        <translation>理论耗时的计算过程</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>资源</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Peak rate</source>
        <translation>峰值速率</translation>
    </message>
    <message>
        <source>Least time</source>
        <translation>最短耗时</translation>
    </message>
    <message>
        <source>Checklist</source>
        <translation>达标检查</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Rows of PipeUtilization.csv: one for each block and side.</source>
        <translation>PipeUtilization.csv 的行数：每个 Block 的每一侧各一行。</translation>
    </message>
    <message>
        <source>Imbalance</source>
        <translation>不均衡度</translation>
    </message>
    <message>
        <source>(Slowest − fastest) / slowest core time, on the limiting side.</source>
        <translation>瓶颈侧核耗时的（最慢 − 最快）/ 最慢。</translation>
    </message>
    <message>
        <source>Task Duration less the longest core time.</source>
        <translation>Task Duration 减去最长核耗时。</translation>
    </message>
    <message>
        <source>Pipes</source>
        <translation>流水</translation>
    </message>
    <message>
        <source>Pipe</source>
        <translation>流水</translation>
    </message>
    <message>
        <source>Mean busy time</source>
        <translation>平均工作时间</translation>
    </message>
    <message>
        <source>Pipe time / that row&apos;s core time, averaged. Pipes overlap, so ratios do not add up to 100 %.</source>
        <translation>流水耗时 / 该行核耗时的平均值。流水相互重叠，各占比之和不等于 100%。</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Bytes moved</source>
        <translation>搬运量</translation>
    </message>
    <message>
        <source>All that cores read and wrote on the bus, L2 hits included.</source>
        <translation>各核通过总线读写的总量，含 L2 命中。</translation>
    </message>
    <message>
        <source>Bytes read</source>
        <translation>读取量</translation>
    </message>
    <message>
        <source>Bytes written</source>
        <translation>写入量</translation>
    </message>
    <message>
        <source>Bytes from main memory</source>
        <translation>主存搬运量</translation>
    </message>
    <message>
        <source>128 × read misses + 512 × write misses of L2; an upper estimate.</source>
        <translation>128 × L2 读未命中数 + 512 × L2 写未命中数，为估算上限。</translation>
    </message>
    <message>
        <source>Hits / requests over all cores.</source>
        <translation>所有核的命中数 / 请求数。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>跨度</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>搬运</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>忙碌</translation>
    </message>
    <message>
        <source>The union of working spans; waits and set flags are left out.</source>
        <translation>工作区间的并集，不含等待和 set flag。</translation>
    </message>
    <message>
        <source>Working time of each pipe</source>
        <translation>各流水工作时间</translation>
    </message>
    <message>
        <source>Activity over time</source>
        <translation>活跃度随时间变化</translation>
    </message>
    <message>
        <source>Who waits for whom</source>
        <translation>等待关系</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>等待对象</translation>
    </message>
    <message>
        <source>Share of the span</source>
        <translation>占跨度比例</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作</translation>
    </message>
    <message>
        <source>From issue to retirement, so queueing counts. Summed for an instruction; for a line, the union on each core.</source>
        <translation>从发射到完成，含排队时间。指令取总和；代码行取各核上的并集。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Waits, barriers and set flags.</source>
        <translation>等待、Barrier 和 set flag。</translation>
    </message>
    <message>
        <source>Hot instructions</source>
        <translation>热点指令</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Hot source lines</source>
        <translation>热点代码行</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>代码行</translation>
    </message>
    <message>
        <source>A line includes what is inlined into it, so lines do not add up.</source>
        <translation>代码行包含内联到其中的代码，因此各行不可相加。</translation>
    </message>
    <message>
        <source>Source lines, from the CSV files</source>
        <translation>代码行（来自 CSV 文件）</translation>
    </message>
    <message>
        <source>Instructions, from the CSV files</source>
        <translation>指令（来自 CSV 文件）</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Cycle 数</translation>
    </message>
    <message>
        <source>From the first slice&apos;s start to the last slice&apos;s end, on any lane.</source>
        <translation>所有泳道中，从首个切片开始到最后一个切片结束。</translation>
    </message>
    <message>
        <source>Time at %1</source>
        <translation>耗时（按 %1）</translation>
    </message>
    <message>
        <source>Busiest core</source>
        <translation>最忙的核</translation>
    </message>
    <message>
        <source>The one that copies and computes longest. The figures after it are its own.</source>
        <translation>搬运和计算时间最长的核。其后的指标均针对该核。</translation>
    </message>
    <message>
        <source>The union of MTE and FIXP work, over the core&apos;s span.</source>
        <translation>MTE 与 FIXP 工作时间的并集 / 该核的跨度。</translation>
    </message>
    <message>
        <source>The union of cube and vector work, over the core&apos;s span.</source>
        <translation>Cube 与 Vector 工作时间的并集 / 该核的跨度。</translation>
    </message>
    <message>
        <source>Time with both, over the shorter of the two.</source>
        <translation>两者同时进行的时间 / 两者中较短的一个。</translation>
    </message>
    <message>
        <source>Hot spots</source>
        <translation>热点</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Work and waits by cause</source>
        <translation>工作与等待（按原因）</translation>
    </message>
    <message>
        <source>Each core&apos;s span, split into work and what it waited for.</source>
        <translation>各核的跨度，按工作和等待原因划分。</translation>
    </message>
    <message>
        <source>Schedule wait</source>
        <translation>等待调度</translation>
    </message>
    <message>
        <source>Predecessor wait</source>
        <translation>等待前驱</translation>
    </message>
    <message>
        <source>Work and waits as the log counts them</source>
        <translation>工作与等待（按日志口径）</translation>
    </message>
    <message>
        <source>The log books dispatch delay behind a hub as predecessor wait, and pauses between stitches as schedule wait.</source>
        <translation>日志将 Hub 之后的调度延迟计为等待前驱，将 Stitch 间停顿计为等待调度。</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Bubbles over time</source>
        <translation>气泡随时间分布</translation>
    </message>
    <message>
        <source>The stronger the colour, the more a core idled; the hue is the main cause.</source>
        <translation>颜色越鲜明，核越空闲；色相表示主要原因。</translation>
    </message>
    <message>
        <source>Waits by kind</source>
        <translation>各类等待</translation>
    </message>
    <message>
        <source>The log holds only totals; the swimlane would show when each core waited.</source>
        <translation>日志只有总量；泳道图才能显示各核何时在等待。</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>核心利用率</translation>
    </message>
    <message>
        <source>AicoreTime / Core Total Work Time, averaged over cores. Idle time after a core&apos;s last task does not count.</source>
        <translation>AicoreTime / Core Total Work Time，取各核平均。不计各核末任务之后的空闲。</translation>
    </message>
    <message>
        <source>Bubble rate</source>
        <translation>气泡率</translation>
    </message>
    <message>
        <source>Schedule wait / (AicoreTime + schedule wait), averaged over cores.</source>
        <translation>等待调度 /（AicoreTime + 等待调度），取各核平均。</translation>
    </message>
    <message>
        <source>Core figures</source>
        <translation>核心性能指标</translation>
    </message>
    <message>
        <source>Kinds of task</source>
        <translation>任务类型</translation>
    </message>
    <message>
        <source>Core utilisation</source>
        <translation>核心利用率分析</translation>
    </message>
    <message>
        <source>Bubbles</source>
        <translation>气泡分析</translation>
    </message>
    <message>
        <source>Critical path</source>
        <translation>关键路径</translation>
    </message>
    <message>
        <source>Ratings</source>
        <translation>性能评级</translation>
    </message>
    <message>
        <source>Largest cause of idling: %1 (%2).</source>
        <translation>空闲的首要原因：%1（%2）。</translation>
    </message>
    <message>
        <source>Operator time</source>
        <translation>算子执行时间</translation>
    </message>
    <message>
        <source>From the first task&apos;s start to the last task&apos;s end, on AIC and AIV cores.</source>
        <translation>AIC 和 AIV 核上，从首个任务开始到最后一个任务结束。</translation>
    </message>
    <message>
        <source>The AI CPU&apos;s span, with start-up and building the first stitch. A change can shorten the kernel and lengthen this.</source>
        <translation>AI CPU 的跨度，含启动和构建首个 Stitch。某些修改会缩短 Kernel 耗时却拉长此项。</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>A task on several cores counts once for each. Hubs do not count.</source>
        <translation>跨多核的任务每核计一次，不含 Hub。</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>依赖</translation>
    </message>
    <message>
        <source>All recorded edges, those of hubs included.</source>
        <translation>记录到的所有边，含 Hub 的边。</translation>
    </message>
    <message>
        <source>Stitches</source>
        <translation>Stitch</translation>
    </message>
    <message>
        <source>Batches of root functions handed to the scheduler.</source>
        <translation>成批提交给调度器的 Root Function。</translation>
    </message>
    <message>
        <source>Total wait</source>
        <translation>总等待时间</translation>
    </message>
    <message>
        <source>The gaps before each of the core&apos;s tasks.</source>
        <translation>该核各任务之前的空隙。</translation>
    </message>
    <message>
        <source>The core was free and the task was ready.</source>
        <translation>核已空闲，且任务已就绪。</translation>
    </message>
    <message>
        <source>Total wait less schedule wait.</source>
        <translation>总等待时间减去等待调度时间。</translation>
    </message>
    <message>
        <source>Not measured: this runtime writes no AI CPU launch trace.</source>
        <translation>未采集：此运行时不输出 AI CPU 下发 Trace。</translation>
    </message>
    <message>
        <source>Not measured: set DUMP_DEVICE_PERF=true to record the AI CPU trace.</source>
        <translation>未采集：设置 DUMP_DEVICE_PERF=true 可记录 AI CPU Trace。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Standard deviation of the durations.</source>
        <translation>耗时的标准差。</translation>
    </message>
    <message>
        <source>Its work on the critical path, as a share of the span.</source>
        <translation>其在关键路径上的工作时间占跨度的比例。</translation>
    </message>
    <message>
        <source>Tasks by kernel</source>
        <translation>任务（按 Kernel）</translation>
    </message>
    <message>
        <source>Cores used</source>
        <translation>所用核数</translation>
    </message>
    <message>
        <source>Tasks by label</source>
        <translation>任务（按标签）</translation>
    </message>
    <message>
        <source>Span utilisation</source>
        <translation>全程利用率</translation>
    </message>
    <message>
        <source>All busy time / (listed cores × operator time). Idle time after a core&apos;s last task counts.</source>
        <translation>总忙碌时间 /（列出的核数 × 算子执行时间）。计入各核末任务之后的空闲。</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>By core type</source>
        <translation>按核类型</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最高</translation>
    </message>
    <message>
        <source>Load balance</source>
        <translation>负载均衡度</translation>
    </message>
    <message>
        <source>100 × (1 − standard deviation / mean) of AicoreTime. The busier core type is rated.</source>
        <translation>100 ×（1 − AicoreTime 的标准差 / 平均值）。按较忙的一类核评级。</translation>
    </message>
    <message>
        <source>Core with most bubbles</source>
        <translation>气泡最多的核</translation>
    </message>
    <message>
        <source>The core with the highest bubble rate.</source>
        <translation>气泡率最高的核。</translation>
    </message>
    <message>
        <source>Tasks that waited longest</source>
        <translation>等待最久的任务</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Idle: %1</source>
        <translation>空闲：%1</translation>
    </message>
    <message>
        <source>As a share of cores × operator time.</source>
        <translation>占“核数 × 算子执行时间”的比例。</translation>
    </message>
    <message>
        <source>A real predecessor, looking through hubs, was still to finish.</source>
        <translation>仍有实际前驱（越过 Hub 追溯）未完成。</translation>
    </message>
    <message>
        <source>The next task&apos;s stitch had not begun.</source>
        <translation>下一个任务所在的 Stitch 尚未开始。</translation>
    </message>
    <message>
        <source>The core had nothing left to do.</source>
        <translation>该核已没有任务可执行。</translation>
    </message>
    <message>
        <source>All cores idle</source>
        <translation>全核空闲</translation>
    </message>
    <message>
        <source>The time in the span when no core had a task.</source>
        <translation>跨度内所有核都没有任务的时间。</translation>
    </message>
    <message>
        <source>Work on the path</source>
        <translation>路径上的工作</translation>
    </message>
    <message>
        <source>From the last task, step back to whichever ended last: a predecessor, the core&apos;s previous task or the previous stitch.</source>
        <translation>从最后一个任务起逐步回溯，每步取前驱、同核上一任务、上一 Stitch 中最晚结束的一个。</translation>
    </message>
    <message>
        <source>Waiting on the path</source>
        <translation>路径上的等待</translation>
    </message>
    <message>
        <source>The gaps between those tasks. With their work, it adds up to the operator time.</source>
        <translation>这些任务之间的空隙，加上其工作时间即为算子执行时间。</translation>
    </message>
    <message>
        <source>Longest chain</source>
        <translation>最长依赖链</translation>
    </message>
    <message>
        <source>The largest sum of task durations along dependencies.</source>
        <translation>沿依赖关系累加任务耗时的最大值。</translation>
    </message>
    <message>
        <source>Floor for any scheduler</source>
        <translation>调度耗时下限</translation>
    </message>
    <message>
        <source>The larger of the longest chain and each core type&apos;s work over its cores.</source>
        <translation>取最长依赖链与各类核的“工作量 / 核数”中的较大者。</translation>
    </message>
    <message>
        <source>Critical path by kind of task</source>
        <translation>关键路径（按任务类型）</translation>
    </message>
    <message>
        <source>Wait before it</source>
        <translation>前置等待</translation>
    </message>
    <message>
        <source>What a change would save (estimates)</source>
        <translation>优化收益（估算）</translation>
    </message>
    <message>
        <source>Predicted time</source>
        <translation>预计耗时</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>收益</translation>
    </message>
    <message>
        <source>Helps</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>Will not help</source>
        <translation>无明显收益</translation>
    </message>
    <message>
        <source>The rounded mean of the stars for utilisation, bubbles and balance, but at most one more than the occupancy would earn.</source>
        <translation>利用率、气泡和负载均衡星级的平均值（四舍五入），但最多比占用率对应的星级高一星。</translation>
    </message>
    <message>
        <source>Utilisation rating</source>
        <translation>核心利用率评级</translation>
    </message>
    <message>
        <source>Bubble rating</source>
        <translation>气泡率评级</translation>
    </message>
    <message>
        <source>Control overhead</source>
        <translation>控制开销占比</translation>
    </message>
    <message>
        <source>The share of the whole launch in which no task runs.</source>
        <translation>端到端耗时中没有任务执行的时间占比。</translation>
    </message>
    <message>
        <source>Memory efficiency</source>
        <translation>内存效率</translation>
    </message>
    <message>
        <source>The time-weighted mean of the memory counter over its peak.</source>
        <translation>内存计数器的时间加权平均值 / 其峰值。</translation>
    </message>
    <message>
        <source>Not measured: only swimlanes from before March 2026 have memory counters.</source>
        <translation>未采集：只有 2026 年 3 月之前的泳道图带内存计数器。</translation>
    </message>
    <message>
        <source>Busy time of each lane</source>
        <translation>各泳道忙碌时间</translation>
    </message>
    <message>
        <source>Slices by name</source>
        <translation>切片（按名称）</translation>
    </message>
    <message>
        <source>Sum of the parts that lie in the range.</source>
        <translation>落在范围内的部分之和。</translation>
    </message>
    <message>
        <source>The largest %1 of %2 names.</source>
        <translation>%2 个名称中最大的 %1 个。</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Durations</source>
        <translation>耗时分布</translation>
    </message>
    <message>
        <source>Click a bar to go to its longest slice.</source>
        <translation>单击条形可跳转到其中最长的切片。</translation>
    </message>
    <message>
        <source>Trace span</source>
        <translation>Trace 跨度</translation>
    </message>
    <message>
        <source>Busy time</source>
        <translation>忙碌时间</translation>
    </message>
    <message>
        <source>The union of each lane&apos;s slices, summed over lanes.</source>
        <translation>各泳道内切片取并集，再对所有泳道求和。</translation>
    </message>
    <message>
        <source>On all lanes.</source>
        <translation>所有泳道合计。</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Arrows with both ends in the file.</source>
        <translation>两端都在文件中的箭头。</translation>
    </message>
    <message>
        <source>saves up to %1</source>
        <translation>最多节省 %1</translation>
    </message>
    <message>
        <source>%1 more rows: export the table &quot;%2&quot; for all of them.</source>
        <translation>另有 %1 行：导出表格“%2”可查看全部。</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>Remaining</source>
        <translation>仍存在</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>已解决</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>变化内容</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Green marks the best round of each shape; red, a round that is slower than the one before.</source>
        <translation>绿色为各 Shape 的最佳轮次，红色为比上一轮慢的轮次。</translation>
    </message>
    <message>
        <source>Time against each shape&apos;s first round</source>
        <translation>相对各 Shape 首轮的耗时</translation>
    </message>
    <message>
        <source>Time by round</source>
        <translation>各轮次耗时</translation>
    </message>
    <message>
        <source>%1 is best, at %2.</source>
        <translation>%1 最佳，耗时 %2。</translation>
    </message>
    <message>
        <source>It won by %1.</source>
        <translation>提升来自：%1。</translation>
    </message>
    <message>
        <source>Wins on %1 but loses on %2.</source>
        <translation>在 %1 上变快，但在 %2 上变慢。</translation>
    </message>
    <message>
        <source>No two rounds look like the same shape. Give them one shape name to pair them by hand.</source>
        <translation>未找到 Shape 相同的轮次。可为它们设置相同的 Shape 名称来手动配对。</translation>
    </message>
    <message>
        <source>Rounds of %1</source>
        <translation>%1 的各轮次</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>下发次数</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Cold first launch</source>
        <translation>首次冷启动</translation>
    </message>
    <message>
        <source>A cold first launch is much slower than the rest. Warm up with --warm-up=10, and go by the median.</source>
        <translation>首次冷启动明显慢于其余各次。请用 --warm-up=10 预热，并以中位数为准。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>修改时间</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>Partial</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Bottlenecks</source>
        <translation>性能瓶颈分析</translation>
    </message>
    <message>
        <source>Recommendations</source>
        <translation>性能优化建议</translation>
    </message>
    <message>
        <source>Predecessors (%1)</source>
        <translation>前驱（%1）</translation>
    </message>
    <message>
        <source>Successors (%1)</source>
        <translation>后继（%1）</translation>
    </message>
    <message>
        <source>Slack</source>
        <translation>时间裕量</translation>
    </message>
    <message>
        <source>None: it is on the critical path</source>
        <translation>无：位于关键路径上</translation>
    </message>
    <message>
        <source>Whole task</source>
        <translation>整个任务</translation>
    </message>
    <message>
        <source>%1 slices over %2</source>
        <translation>%1 个切片，跨度 %2</translation>
    </message>
    <message>
        <source>Merge hints</source>
        <translation>合图提示</translation>
    </message>
    <message>
        <source>Operands</source>
        <translation>操作数</translation>
    </message>
    <message>
        <source>Its kind</source>
        <translation>同类任务</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>From the file</source>
        <translation>文件原始信息</translation>
    </message>
    <message>
        <source>It never finished.</source>
        <translation>未执行完成。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>泳道</translation>
    </message>
    <message>
        <source>Block report and graph</source>
        <translation>Block 健康报告与计算图</translation>
    </message>
    <message>
        <source>Click a task, a gap or a core. Drag for statistics on a range. Press ? for all keys.</source>
        <translation>单击任务、空隙或核；拖动可统计一段范围。按 ? 查看全部快捷键。</translation>
    </message>
    <message>
        <source>Click a bar or a row to see its figures.</source>
        <translation>单击条形或表格行查看其指标。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Each bar is the largest of %1 neighbours</source>
        <translation>每个条形取相邻 %1 项的最大值</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Click an entry to show only that; click others to add them.</source>
        <translation>单击某项可只显示该项，再单击其他项可追加。</translation>
    </message>
    <message>
        <source>a picture&apos;s name must end in .png, .svg or .pdf</source>
        <translation>图片文件名必须以 .png、.svg 或 .pdf 结尾</translation>
    </message>
    <message>
        <source>No font is installed, so no text could be drawn. Install fonts-noto-cjk.</source>
        <translation>未安装字体，无法绘制文字。请安装 fonts-noto-cjk。</translation>
    </message>
    <message>
        <source>Graphs are laid out by Graphviz, which is not installed. Install the package &quot;graphviz&quot;; the reports work without it.</source>
        <translation>计算图布局需要 Graphviz，但尚未安装。请安装“graphviz”软件包；报告功能不受影响。</translation>
    </message>
    <message>
        <source>Graphviz could not lay this graph out.</source>
        <translation>Graphviz 无法完成此图的布局。</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>计算图</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Longest path</source>
        <translation>最长路径</translation>
    </message>
    <message>
        <source>This report has no graph. Set dump_graph to true in tile_fwk_config.json.</source>
        <translation>此报告没有计算图。请在 tile_fwk_config.json 中将 dump_graph 设为 true。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Laying out…</source>
        <translation>正在布局…</translation>
    </message>
    <message>
        <source>%1 is not in this graph; another pass may have removed it.</source>
        <translation>%1 不在此图中，可能已被其他 Pass 删除。</translation>
    </message>
    <message>
        <source>The graph is too large to lay out quickly, so only the surroundings of the selection are shown.</source>
        <translation>图太大，无法快速布局，仅显示所选节点的周边。</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>找到 %1 项</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Show its tasks, which take %1 in all</source>
        <translation>查看其任务（共耗时 %1）</translation>
    </message>
    <message>
        <source>Right-click a time for the baseline, notes and pairing.</source>
        <translation>右键单击耗时可设置基线、备注和配对。</translation>
    </message>
    <message>
        <source>Name, label or hash</source>
        <translation>名称、标签或哈希</translation>
    </message>
    <message>
        <source>First %1 of %2</source>
        <translation>前 %1 项，共 %2 项</translation>
    </message>
    <message>
        <source>To see this file&apos;s text, set the source folder under Run &gt; Hardware and sources.</source>
        <translation>要查看此文件的内容，请在“运行 &gt; 硬件与源码”中设置源码目录。</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Span: first start to last end. Busy: each lane&apos;s union of slices, summed. Sum: all durations, so overlaps count twice.</source>
        <translation>跨度：从最早开始到最晚结束。忙碌：各泳道切片的并集之和。总和：所有耗时相加，重叠部分重复计入。</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>整个运行</translation>
    </message>
    <message>
        <source>%1: %2 slices; span %3, busy %4, sum %5</source>
        <translation>%1：%2 个切片；跨度 %3，忙碌 %4，总和 %5</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>No change: the replay gives the measured time.</source>
        <translation>未作修改：回放结果即实测耗时。</translation>
    </message>
    <message>
        <source>Estimate: %1</source>
        <translation>估算：%1</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设分析</translation>
    </message>
    <message>
        <source> % faster</source>
        <translation>% 提速</translation>
    </message>
    <message>
        <source>peak %1</source>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>%1 more arrows are hidden</source>
        <translation>另有 %1 条箭头未显示</translation>
    </message>
    <message>
        <source>%1 on %2, from %3</source>
        <translation>%1，位于 %2，始于 %3</translation>
    </message>
    <message>
        <source>%1 idle for %2: %3</source>
        <translation>%1 空闲 %2：%3</translation>
    </message>
    <message>
        <source>Click to go to %1</source>
        <translation>单击跳转到 %1</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>%1 more lanes</source>
        <translation>另有 %1 条泳道</translation>
    </message>
    <message>
        <source>By label</source>
        <translation>按标签</translation>
    </message>
    <message>
        <source>By duration</source>
        <translation>按耗时</translation>
    </message>
    <message>
        <source>By pipe</source>
        <translation>按流水</translation>
    </message>
    <message>
        <source>By kernel</source>
        <translation>按 Kernel</translation>
    </message>
    <message>
        <source>By stitch</source>
        <translation>按 Stitch</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>最短</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>空隙</translation>
    </message>
    <message>
        <source>Draw a line through each gap, coloured by what the core waited for.</source>
        <translation>在每个空隙中画线，按核的等待原因着色。</translation>
    </message>
    <message>
        <source>Outline the tasks that held up the last one.</source>
        <translation>描出拖慢最后一个任务的那些任务。</translation>
    </message>
    <message>
        <source>Count in cycles, or in time at the chip&apos;s clock.</source>
        <translation>以 cycle 计，或按芯片频率换算为时间。</translation>
    </message>
    <message>
        <source>Tall</source>
        <translation>加高</translation>
    </message>
    <message>
        <source>Give each lane room for its labels, instead of fitting all on screen.</source>
        <translation>为每条泳道留出显示标签的高度，而不是全部挤在一屏。</translation>
    </message>
    <message>
        <source>Arrows: </source>
        <translation>箭头：</translation>
    </message>
    <message>
        <source>How many levels of dependencies to draw from the selected task, both ways.</source>
        <translation>从所选任务起，向前、向后各绘制几层依赖。</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>着色</translation>
    </message>
    <message>
        <source>Unpin lane</source>
        <translation>取消置顶</translation>
    </message>
    <message>
        <source>Pin lane to top</source>
        <translation>置顶泳道</translation>
    </message>
    <message>
        <source>Hide lane</source>
        <translation>隐藏泳道</translation>
    </message>
    <message>
        <source>Show hidden lanes</source>
        <translation>显示隐藏的泳道</translation>
    </message>
    <message>
        <source>Open all groups</source>
        <translation>展开所有分组</translation>
    </message>
    <message>
        <source>Reset lanes</source>
        <translation>重置泳道</translation>
    </message>
    <message>
        <source>Remove markers</source>
        <translation>清除标记</translation>
    </message>
    <message>
        <source>--%1 does not take &quot;%2&quot;. It takes: %3</source>
        <translation>--%1 不接受“%2”。可用值：%3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was given the wrong number of paths.</source>
        <translation>“%1”的路径个数不正确。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no option &quot;%2&quot;.</source>
        <translation>“%1”没有选项“%2”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs the option &quot;%2&quot;.</source>
        <translation>“%1”需要选项“%2”。</translation>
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
  --clock MHZ                 the clock of a simulation or of raw task records
  --source FOLDER             where a simulated kernel&apos;s source code is
  --object FILE               its object file, built with -g

Exit status: 0 done, 1 failed, 2 wrong usage, 3 slower, 4 done but some input was damaged.
</source>
        <translation>用法：
  opscope [PATH...]                        打开窗口；给出两个路径则进行对比
  opscope --demo                           打开内置示例
  opscope report PATH                      分析目录、文件或压缩包
  opscope compare BASE NEW [NEWER...]      对比多次运行，或含多次运行的轮次
  opscope compare FOLDER                   目录中所有轮次的历史
  opscope archive OPPROF OPERATOR_DIR      复制到 OPERATOR_DIR/docs/perf/round_NNN
  opscope render PATH --view NAME -o FILE  将一个视图输出为 .png、.svg 或 .pdf
  opscope export PATH --table NAME         将一张表导出为 CSV；&quot;trace&quot; 导出 Chrome Trace JSON

选项：
  --format text|json|md|pdf   默认：按 -o 的扩展名，否则为 text
  -o FILE                     默认：标准输出
  --lang en|zh                默认：系统区域设置
  --fail-if-slower PERCENT    compare：任一配对变慢超过此百分比时以 3 退出
  --shape NAME, --round N     archive：将多个 Shape 归档到同一轮次
  --size WxH, --dark          render：像素尺寸、深色主题
  --core NAME                 只读取仿真中的一个核或子核
  --chip NAME                 如 910B2；默认：从文件推断
  --gm-peak, --l2-peak TB/S   覆盖芯片的峰值带宽
  --op-type TYPE              elementwise、reduction、activation、matmul 或 movement
  --clock MHZ                 仿真或原始任务记录的频率
  --source FOLDER             被仿真 Kernel 的源码目录
  --object FILE               其目标文件，需用 -g 编译

退出码：0 完成，1 失败，2 用法错误，3 变慢，4 完成但部分输入已损坏。
</translation>
    </message>
    <message>
        <source>No two runs could be paired.</source>
        <translation>没有可配对的运行。</translation>
    </message>
    <message>
        <source>has no partner</source>
        <translation>没有配对对象</translation>
    </message>
    <message>
        <source>Runs without a partner</source>
        <translation>未配对的运行</translation>
    </message>
    <message>
        <source>holds %1 runs; name the one whose trace you want</source>
        <translation>包含 %1 次运行，请指定要导出哪一次的 Trace</translation>
    </message>
    <message>
        <source>has no timeline</source>
        <translation>没有时间线</translation>
    </message>
    <message>
        <source>has nothing named &quot;%1&quot;. It has: %2</source>
        <translation>没有名为“%1”的项。可用的有：%2</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>标准输出</translation>
    </message>
    <message>
        <source>is one of the inputs, and was left as it is</source>
        <translation>是输入文件之一，未作改动</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Try &quot;opscope report PATH&quot;, or add &quot;-o report.pdf&quot; for charts.</source>
        <translation>没有可用于打开窗口的显示环境。请尝试“opscope report PATH”，加上“-o report.pdf”可输出图表。</translation>
    </message>
    <message>
        <source>See &quot;opscope --help&quot;.</source>
        <translation>参见“opscope --help”。</translation>
    </message>
    <message>
        <source>is damaged, or was written by a later version of OpScope; it was left as it is</source>
        <translation>已损坏，或由更高版本的 OpScope 写入，未作改动</translation>
    </message>
    <message>
        <source>its folder is read-only, or another window holds its lock</source>
        <translation>所在目录只读，或已被另一个窗口锁定</translation>
    </message>
    <message>
        <source>the folder could not be made</source>
        <translation>无法创建目录</translation>
    </message>
    <message>
        <source>A shape&apos;s name must be a plain folder name.</source>
        <translation>Shape 名称必须是普通的目录名。</translation>
    </message>
    <message>
        <source>holds no msprof op tables</source>
        <translation>不含 msprof op 表格</translation>
    </message>
    <message>
        <source>already exists, and was left as it is</source>
        <translation>已存在，未作改动</translation>
    </message>
    <message>
        <source>is no longer on disk</source>
        <translation>已不在磁盘上</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Hardware and sources</source>
        <translation>硬件与源码</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Peak of main memory</source>
        <translation>主存峰值带宽</translation>
    </message>
    <message>
        <source>Peak of L2</source>
        <translation>L2 峰值带宽</translation>
    </message>
    <message>
        <source>Operator type</source>
        <translation>算子类型</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>未指定</translation>
    </message>
    <message>
        <source>Source folder</source>
        <translation>源码目录</translation>
    </message>
    <message>
        <source>Kernel object file</source>
        <translation>Kernel 目标文件</translation>
    </message>
    <message>
        <source>Elements read and written</source>
        <translation>读写元素数</translation>
    </message>
    <message>
        <source>Bytes in an element</source>
        <translation>每元素字节数</translation>
    </message>
    <message>
        <source>%1 (copying %2, computing %3)</source>
        <translation>%1（搬运 %2，计算 %3）</translation>
    </message>
    <message>
        <source>Archive as a round</source>
        <translation>归档为轮次</translation>
    </message>
    <message>
        <source>Operator folder</source>
        <translation>算子目录</translation>
    </message>
    <message>
        <source>Shape name (optional)</source>
        <translation>Shape 名称（可选）</translation>
    </message>
    <message>
        <source>Zoom in and out; faster with Shift</source>
        <translation>放大、缩小；按住 Shift 加速</translation>
    </message>
    <message>
        <source>Pan; faster with Shift</source>
        <translation>平移；按住 Shift 加速</translation>
    </message>
    <message>
        <source>Ctrl or Alt + wheel</source>
        <translation>Ctrl 或 Alt + 滚轮</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>以指针为中心缩放</translation>
    </message>
    <message>
        <source>Shift, Ctrl or Space + drag</source>
        <translation>Shift、Ctrl 或空格 + 拖动</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Drag, or R</source>
        <translation>拖动，或按 R</translation>
    </message>
    <message>
        <source>Select a range, for statistics</source>
        <translation>选择范围以查看统计</translation>
    </message>
    <message>
        <source>Alt + drag</source>
        <translation>Alt + 拖动</translation>
    </message>
    <message>
        <source>Zoom to a range</source>
        <translation>缩放到范围</translation>
    </message>
    <message>
        <source>Alt + click, twice</source>
        <translation>Alt + 单击两处</translation>
    </message>
    <message>
        <source>Measure between two slices</source>
        <translation>测量两个切片的间隔</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Zoom to a slice</source>
        <translation>缩放到切片</translation>
    </message>
    <message>
        <source>Centre the selection, then fit it</source>
        <translation>居中所选内容，再按则缩放至适合</translation>
    </message>
    <message>
        <source>Show the whole run; undo a zoom</source>
        <translation>显示整个运行；撤销缩放</translation>
    </message>
    <message>
        <source>Temporary marker; kept marker</source>
        <translation>临时标记；保留标记</translation>
    </message>
    <message>
        <source>Previous and next slice in the lane</source>
        <translation>泳道中的上一个、下一个切片</translation>
    </message>
    <message>
        <source>Follow a dependency back or forward</source>
        <translation>沿依赖跳到前驱或后继</translation>
    </message>
    <message>
        <source>Select a lane; with Shift, move it (or drag its name)</source>
        <translation>选择泳道；按住 Shift 可移动（或拖动其名称）</translation>
    </message>
    <message>
        <source>Pin, hide or expand the selected lane</source>
        <translation>置顶、隐藏或展开所选泳道</translation>
    </message>
    <message>
        <source>Search; Enter and Shift+Enter step through the results</source>
        <translation>搜索；用 Enter 和 Shift+Enter 切换结果</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>清除选择</translation>
    </message>
    <message>
        <source>Hide or show the lower panels</source>
        <translation>隐藏或显示下方面板</translation>
    </message>
    <message>
        <source>Go to the next panel</source>
        <translation>切换到下一个面板</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>键盘与鼠标</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行列表</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>打开目录(&amp;F)…</translation>
    </message>
    <message>
        <source>Open a profile</source>
        <translation>打开性能数据</translation>
    </message>
    <message>
        <source>&amp;Open file…</source>
        <translation>打开文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open the &amp;sample</source>
        <translation>打开示例(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Export &amp;PDF…</source>
        <translation>导出 PDF(&amp;P)…</translation>
    </message>
    <message>
        <source>Export &amp;Markdown…</source>
        <translation>导出 Markdown(&amp;M)…</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Previous run</source>
        <translation>上一次运行(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next run</source>
        <translation>下一次运行(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Hardware and sources…</source>
        <translation>硬件与源码(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Theoretical time…</source>
        <translation>理论耗时(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Archive as a round…</source>
        <translation>归档为轮次(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>对比(&amp;C)</translation>
    </message>
    <message>
        <source>Set as baseline</source>
        <translation>设为基线</translation>
    </message>
    <message>
        <source>This run is the baseline. Choose another to compare it with.</source>
        <translation>本次运行已是基线，请另选一次运行与之对比。</translation>
    </message>
    <message>
        <source>Compare with another folder…</source>
        <translation>与其他目录对比…</translation>
    </message>
    <message>
        <source>Clear baseline</source>
        <translation>清除基线</translation>
    </message>
    <message>
        <source>Note on this round…</source>
        <translation>本轮备注…</translation>
    </message>
    <message>
        <source>Pair by shape name…</source>
        <translation>按 Shape 名称配对…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>About OpScope</source>
        <translation>关于 OpScope</translation>
    </message>
    <message>
        <source>A viewer for profiles of Ascend operators.</source>
        <translation>昇腾算子性能数据查看器。</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Export a report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Built-in sample: generated data, not a measurement</source>
        <translation>内置示例：生成的数据，并非实测</translation>
    </message>
    <message>
        <source>Panel menu</source>
        <translation>面板菜单</translation>
    </message>
    <message>
        <source>%1, pinned to %2</source>
        <translation>%1（固定到 %2）</translation>
    </message>
    <message>
        <source>Pin to this run</source>
        <translation>固定到本次运行</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Save table…</source>
        <translation>保存表格…</translation>
    </message>
    <message>
        <source>Dock</source>
        <translation>停靠</translation>
    </message>
    <message>
        <source>Float</source>
        <translation>浮动</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>What did you change in %1?</source>
        <translation>%1 做了哪些修改？</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Shape</translation>
    </message>
    <message>
        <source>Runs with one shape name are compared with each other. Leave it empty to pair automatically.</source>
        <translation>Shape 名称相同的运行会相互对比。留空则自动配对。</translation>
    </message>
    <message>
        <source>Run the operator, then open its output folder.</source>
        <translation>运行算子，然后打开其输出目录。</translation>
    </message>
    <message>
        <source>Open the OPPROF folder, or a folder of rounds.</source>
        <translation>打开 OPPROF 目录，或包含多个轮次的目录。</translation>
    </message>
    <message>
        <source>Set these in tile_fwk_config.json, under global.pass.default_pass_configs.</source>
        <translation>在 tile_fwk_config.json 的 global.pass.default_pass_configs 下设置这些项。</translation>
    </message>
    <message>
        <source>Open its output, or a folder of raw dumps. Build with -g for source lines.</source>
        <translation>打开其输出目录或原始 dump 目录。用 -g 编译可关联代码行。</translation>
    </message>
    <message>
        <source>Where the time went, what to change, and whether it helped.</source>
        <translation>时间花在哪里，该改什么，改了是否有效。</translation>
    </message>
    <message>
        <source>Or drop a folder, a file or an archive here. Drop two to compare them.</source>
        <translation>也可将目录、文件或压缩包拖到此处，拖入两个即可对比。</translation>
    </message>
    <message>
        <source>How to collect a profile</source>
        <translation>如何采集性能数据</translation>
    </message>
    <message>
        <source>Its tasks take %1 in all, %2 of it on the critical path.</source>
        <translation>其任务共耗时 %1，其中 %2 位于关键路径上。</translation>
    </message>
    <message>
        <source>Of that, %1 is spent issuing instructions; the rest is waiting.</source>
        <translation>其中 %1 用于发射指令，其余为等待。</translation>
    </message>
    <message>
        <source>It reaches %1 of the peak (%2).</source>
        <translation>已达到峰值的 %1（%2）。</translation>
    </message>
    <message>
        <source>Vector operations whose tile does not divide the input, and (the compiler inverts this test) cube operations whose tile does.</source>
        <translation>Tile 不能整除输入的 Vector 操作，以及（编译器此处判断相反）Tile 能整除的 Cube 操作。</translation>
    </message>
    <message>
        <source>The cores that do the work left no trace; times are those of the others.</source>
        <translation>实际承担计算的核没有留下 trace；这里的耗时来自其余的核。</translation>
    </message>
    <message>
        <source>On %1, %2 waits for %3 for %4 of the time.</source>
        <translation>在 %1 上，%2 有 %4 的时间在等待“%3”。</translation>
    </message>
    <message>
        <source>%1 copies for %2 of the time and computes for %3.</source>
        <translation>%1 有 %2 的时间在搬运，%3 的时间在计算。</translation>
    </message>
    <message>
        <source>%1 performance report</source>
        <translation>%1 性能分析报告</translation>
    </message>
    <message>
        <source>Computed: %1 operations, %2 tensors, depth %3, width %4</source>
        <translation>计算所得：%1 个操作，%2 个 Tensor，深度 %3，宽度 %4</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>This side has next to nothing to do.</source>
        <translation>这一侧几乎没有工作。</translation>
    </message>
    <message>
        <source>names no source lines. Build with -g, and give the object file with --object.</source>
        <translation>不含源码行信息。请用 -g 编译，并用 --object 指定目标文件。</translation>
    </message>
    <message>
        <source>Time at %1 (assumed)</source>
        <translation>耗时（假定 %1）</translation>
    </message>
    <message>
        <source>These files do not tell the clock. Choose the chip or the clock if it is not this one.</source>
        <translation>这些文件未记录时钟频率。若与实际不符，请选择芯片或设置时钟。</translation>
    </message>
    <message>
        <source>As chosen, or else from the length of a set flag in msprof&apos;s trace, which is one cycle.</source>
        <translation>取所选值；未选择时，由 msprof 的 Trace 中 SET_FLAG 的时长（一个周期）推得。</translation>
    </message>
    <message>
        <source>These files do not tell the clock. Choose the chip or the clock.</source>
        <translation>这些文件未记录时钟频率。请选择芯片或设置时钟。</translation>
    </message>
    <message>
        <source>the file ends before its list of events does</source>
        <translation>文件在事件列表结束之前就已中断</translation>
    </message>
    <message>
        <source>no further event was found; the rest of the file was not read</source>
        <translation>未能找到后续事件，文件的其余部分未读取</translation>
    </message>
    <message>
        <source>counter events without a number were skipped: %1</source>
        <translation>已跳过不含数值的计数器事件：%1 个</translation>
    </message>
    <message>
        <source>is an archive, and was not searched; open it by itself</source>
        <translation>是压缩包，未在其中查找；请单独打开</translation>
    </message>
    <message>
        <source>has a function with more than the limit of %1 dependencies</source>
        <translation>其中某个函数的依赖数超过 %1 的上限</translation>
    </message>
    <message>
        <source>core %1 in the list has no valid &quot;blockIdx&quot; or &quot;coreType&quot;, and was skipped</source>
        <translation>列表中第 %1 个核缺少有效的 &quot;blockIdx&quot; 或 &quot;coreType&quot;，已跳过</translation>
    </message>
    <message>
        <source>has the core %1 in two processes, so it is shown as a plain trace</source>
        <translation>核 %1 同时出现在两个进程中，因此按普通 Trace 显示</translation>
    </message>
    <message>
        <source>lists no tasks, and was not used</source>
        <translation>未列出任何任务，未使用</translation>
    </message>
    <message>
        <source>fewer bytes read on the bus (%1)</source>
        <translation>总线读取量减少（%1）</translation>
    </message>
    <message>
        <source>more bytes read on the bus (%1)</source>
        <translation>总线读取量增加（%1）</translation>
    </message>
    <message>
        <source>fewer bytes written on the bus (%1)</source>
        <translation>总线写入量减少（%1）</translation>
    </message>
    <message>
        <source>more bytes written on the bus (%1)</source>
        <translation>总线写入量增加（%1）</translation>
    </message>
    <message>
        <source>Node %1 waits for %2 others.</source>
        <translation>节点 %1 要等待 %2 个节点。</translation>
    </message>
    <message>
        <source>%2 nodes wait for node %1.</source>
        <translation>有 %2 个节点在等待节点 %1。</translation>
    </message>
    <message>
        <source>Copy at least 16 KiB at a time: use larger tiles, or one strided DataCopy in place of a loop.</source>
        <translation>单次至少搬运 16 KiB：增大 Tile，或用一次带 stride 的 DataCopy 代替循环。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1 ran %2 instructions, copied for %3 and computed for %4.</source>
        <translation>%1 执行了 %2 条指令，搬运耗时 %3，计算耗时 %4。</translation>
    </message>
    <message>
        <source>%1 (%2 of that core&apos;s span)</source>
        <translation>%1（占该核跨度的 %2）</translation>
    </message>
    <message>
        <source>Use larger vector tiles (16 to 64 KiB each, last axis aligned to 32 bytes), then merge tasks with vec_nbuffer_setting.</source>
        <translation>增大 Vector Tile（每块 16～64 KiB，尾轴按 32 字节对齐），再用 vec_nbuffer_setting 合并任务。</translation>
    </message>
    <message>
        <source>The task “%1” sets the pace</source>
        <translation>任务“%1”主导耗时</translation>
    </message>
    <message>
        <source>Try vector tiles of 16 to 64 KiB, with the last axis aligned to 32 bytes.</source>
        <translation>尝试 16～64 KiB 的 Vector Tile，尾轴按 32 字节对齐。</translation>
    </message>
    <message>
        <source>Five stars below %1 %, four below %2, three below %3, two below %4.</source>
        <translation>低于 %1% 五星，低于 %2% 四星，低于 %3% 三星，低于 %4% 二星。</translation>
    </message>
    <message>
        <source>Five stars above %1 %, four above %2, three above %3, two above %4.</source>
        <translation>高于 %1% 五星，高于 %2% 四星，高于 %3% 三星，高于 %4% 二星。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The left, fainter bar of each pair is the baseline.</source>
        <translation>每对柱中左侧较淡的是基线。</translation>
    </message>
    <message>
        <source>Rings are the baseline.</source>
        <translation>空心点为基线。</translation>
    </message>
    <message>
        <source>This run less the baseline, in points; times are shares of the slowest block of either run.</source>
        <translation>本次运行减去基线，单位为百分点；耗时均以两次运行中最慢的 Block 为基准。</translation>
    </message>
    <message>
        <source>Probably another input, so the times do not compare: %1.</source>
        <translation>输入很可能不同，耗时不可比：%1。</translation>
    </message>
    <message>
        <source>Core time is a share of the slowest block&apos;s; pipes are shares of each block&apos;s own time.</source>
        <translation>核耗时以最慢的 Block 为基准；各流水以所在 Block 的耗时为基准。</translation>
    </message>
    <message>
        <source>(Measured − theoretical) / measured. Under %1 % passes, %1 to %2 % has room, over %2 % is severe.</source>
        <translation>（实际 − 理论）/ 实际。低于 %1% 为达标，%1%～%2% 有优化空间，高于 %2% 为严重瓶颈。</translation>
    </message>
    <message>
        <source>Counting idle time after their last tasks too, cores work %1 of the time.</source>
        <translation>计入末个任务之后的空闲，各核有 %1 的时间在工作。</translation>
    </message>
    <message>
        <source>The sum of the core&apos;s task durations.</source>
        <translation>该核所有任务的耗时之和。</translation>
    </message>
    <message>
        <source>Work and wait</source>
        <translation>工作与等待</translation>
    </message>
    <message>
        <source>Core Total Work Time: from the run&apos;s first start to this core&apos;s last end.</source>
        <translation>即 Core Total Work Time：从本次运行的首个任务开始，到该核的末个任务结束。</translation>
    </message>
    <message>
        <source>Busy time of the busier core type / (operator time × its cores), counting at least %1 cube or %2 vector cores.</source>
        <translation>较忙一类核的忙碌时间 /（算子执行时间 × 该类核数），核数至少按 %1 个 Cube 核或 %2 个 Vector 核计。</translation>
    </message>
    <message>
        <source>No dependencies were recorded.</source>
        <translation>未记录依赖关系。</translation>
    </message>
    <message>
        <source>could save %1</source>
        <translation>有望节省 %1</translation>
    </message>
    <message>
        <source>Start in the file</source>
        <translation>文件中的起始时间</translation>
    </message>
    <message>
        <source>Each group has a bar for each of %1 cores</source>
        <translation>每组 %1 根柱，各对应一个核</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>全部节点</translation>
    </message>
    <message>
        <source>List every node that shares a maximum, not just the first few.</source>
        <translation>列出并列最大值的所有节点，而不只是前几个。</translation>
    </message>
    <message>
        <source>Clock of simulations and raw records</source>
        <translation>仿真与原始记录的频率</translation>
    </message>
    <message>
        <source>Arithmetic operations</source>
        <translation>运算次数</translation>
    </message>
    <message>
        <source>Goes into</source>
        <translation>归档到</translation>
    </message>
    <message>
        <source>Choose the operator&apos;s folder.</source>
        <translation>请选择算子目录。</translation>
    </message>
    <message>
        <source>That round already exists.</source>
        <translation>该轮次已存在。</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>没有匹配的命令。</translation>
    </message>
    <message>
        <source>%1, Block Dim %2</source>
        <translation>%1，Block Dim %2</translation>
    </message>
    <message>
        <source>No kind of task is in both runs. Is this the same operator?</source>
        <translation>两次运行没有共同的任务类型，请确认是同一个算子。</translation>
    </message>
    <message>
        <source>%1 has changed or gone; this is what was read before.</source>
        <translation>%1 已被修改或删除；这里显示的是此前读取的数据。</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>中位数 %1</translation>
    </message>
    <message>
        <source>Bytes and mean bandwidth of all cores&apos; copies, and the share of that path&apos;s own peak. Scalar loads and stores use the bus, but no path.</source>
        <translation>所有核合计的搬运量、平均带宽，及其占该通路峰值的比例。Scalar 读写会占用总线，但不计入这些通路。</translation>
    </message>
    <message>
        <source>Within the noise of it: %1.</source>
        <translation>与其差距在噪声范围内：%1。</translation>
    </message>
    <message>
        <source>No rule found anything to change in these files.</source>
        <translation>根据这些文件，各项规则均未发现需要修改之处。</translation>
    </message>
    <message>
        <source>In the graph: zoom, pan and fit. Its search box steps through nodes</source>
        <translation>在计算图中缩放、平移和适应窗口；用其搜索框逐个查看节点</translation>
    </message>
    <message>
        <source>%1, pinned to an earlier %2</source>
        <translation>%1（固定于较早的 %2）</translation>
    </message>
    <message>
        <source>Close this panel</source>
        <translation>关闭此面板</translation>
    </message>
</context>
</TS>
