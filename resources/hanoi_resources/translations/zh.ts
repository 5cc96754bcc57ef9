<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name></name>
    <message>
        <source>A peg is a letter from A to {last}, not “{typed}”</source>
        <translation>柱子要用 A 到 {last} 的字母表示，不能是“{typed}”</translation>
    </message>
    <message>
        <source>A position lists {least} to {most} pegs split by “/”, as in 3/2,1/ but this one has {pegs}</source>
        <translation>局面要用“/”隔开 {least} 到 {most} 根柱子（如 3/2,1/），这里却有 {pegs} 根</translation>
    </message>
    <message>
        <source>A position holds at most {most:,} discs</source>
        <translation>一个局面最多有 {most:,} 个圆盘</translation>
    </message>
    <message>
        <source>Disc {disc} is missing</source>
        <translation>缺少 {disc} 号盘</translation>
    </message>
    <message>
        <source>{reason} (write each peg bottom first)</source>
        <translation>{reason}（每根柱子请从下往上写）</translation>
    </message>
    <message>
        <source>“{typed}” is not a disc: discs are numbered from 1 to {most:,}</source>
        <translation>“{typed}”不是圆盘编号：编号从 1 到 {most:,}</translation>
    </message>
    <message>
        <source>Disc {disc} appears too often</source>
        <translation>{disc} 号盘重复出现了</translation>
    </message>
    <message>
        <source>{what} is {asked}, but the position has {written}</source>
        <translation>{what}是 {asked}，但局面里是 {written}</translation>
    </message>
    <message>
        <source>Start and goal don&apos;t match (discs: {discs} and {goal_discs}; pegs: {pegs} and {goal_pegs})</source>
        <translation>起点和目标对不上（圆盘：{discs} 个和 {goal_discs} 个；柱子：{pegs} 根和 {goal_pegs} 根）</translation>
    </message>
    <message>
        <source>Write a peg&apos;s letter (A to {last}) or a position such as 3/2,1/ instead of “{typed}”</source>
        <translation>无法识别“{typed}”：请写柱子的字母（A 到 {last}），或 3/2,1/ 这样的局面</translation>
    </message>
    <message>
        <source>{what} must be a whole number from {least} to {most}, not “{typed}”</source>
        <translation>{what}必须是 {least} 到 {most} 的整数，不能是“{typed}”</translation>
    </message>
    <message>
        <source>This puzzle has no solution: the goal can&apos;t be reached</source>
        <translation>这道题无解：怎么走都到不了目标</translation>
    </message>
    <message>
        <source>With these rules and {pegs} pegs, a goal that is not a whole tower can have at most {most} discs</source>
        <translation>在这种规则下用 {pegs} 根柱子时，如果目标不是一座完整的塔，最多只能有 {most} 个圆盘</translation>
    </message>
    <message>
        <source>The number of discs</source>
        <translation>圆盘数</translation>
    </message>
    <message>
        <source>“{rules}” is solved by search, so a tower can have at most {most} discs</source>
        <translation>“{rules}”要靠搜索求解，每座塔最多 {most} 个圆盘</translation>
    </message>
    <message>
        <source>On {pegs} pegs these rules are solved by search, so there can be at most {most} discs</source>
        <translation>这套规则在 {pegs} 根柱子上要靠搜索求解，最多只能用 {most} 个圆盘</translation>
    </message>
    <message>
        <source>The number of pairs</source>
        <translation>圆盘对数</translation>
    </message>
    <message>
        <source>“{rules}” has two towers, so one peg can&apos;t be its start or its goal</source>
        <translation>“{rules}”有两座塔，起点和目标不能只指定一根柱子</translation>
    </message>
    <message>
        <source>Arrows can be drawn on up to {most} pegs, with one disc of each size</source>
        <translation>画箭头时最多用 {most} 根柱子，且每种大小的圆盘只能有一个</translation>
    </message>
    <message>
        <source>The number of pegs</source>
        <translation>柱子数</translation>
    </message>
    <message>
        <source>The step</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>The tower starts on {peg}: choose another peg as the goal</source>
        <translation>塔本来就在 {peg} 柱上，请另选一根作为目标</translation>
    </message>
    <message>
        <source>Adjacent pegs</source>
        <translation>相邻移动</translation>
    </message>
    <message>
        <source>A disc may move only to a peg next to it.</source>
        <translation>圆盘只能移到相邻的柱子上。</translation>
    </message>
    <message>
        <source>A disc may move only to the peg next to it, never straight between A and C.</source>
        <translation>圆盘只能移到相邻的柱子，不能在 A 和 C 之间直接移动。</translation>
    </message>
    <message>
        <source>{src} and {dst} are not neighbours: go by way of {via}</source>
        <translation>{src} 和 {dst} 不相邻，要先经过 {via}</translation>
    </message>
    <message>
        <source>“{rules}” is played on {most} pegs, not {pegs}</source>
        <translation>“{rules}”只能用 {most} 根柱子，不能用 {pegs} 根</translation>
    </message>
    <message>
        <source>“{rules}” is played on {least} to {most} pegs, not {pegs}</source>
        <translation>“{rules}”只能用 {least} 到 {most} 根柱子，不能用 {pegs} 根</translation>
    </message>
    <message>
        <source>Peg {peg} has no disc to move</source>
        <translation>{peg} 柱上没有圆盘</translation>
    </message>
    <message>
        <source>No arrow goes from {src} to {dst}</source>
        <translation>没有从 {src} 指向 {dst} 的箭头</translation>
    </message>
    <message>
        <source>Disc {disc} can&apos;t go on disc {under}: it is larger</source>
        <translation>{disc} 号盘比 {under} 号盘大，不能放在它上面</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典规则</translation>
    </message>
    <message>
        <source>A disc may go to any peg.</source>
        <translation>圆盘可以移到任意一根柱子。</translation>
    </message>
    <message>
        <source>Cyclic</source>
        <translation>单向循环</translation>
    </message>
    <message>
        <source>Discs travel one way round: A → B → C → A.</source>
        <translation>圆盘只能沿一个方向走：A → B → C → A。</translation>
    </message>
    <message>
        <source>Discs travel one way round: {pegs}.</source>
        <translation>圆盘只能沿一个方向走：{pegs}。</translation>
    </message>
    <message>
        <source>One way only: from {src} a disc can go only to {dst}</source>
        <translation>只能单向移动：从 {src} 出发只能到 {dst}</translation>
    </message>
    <message>
        <source>Doubled discs</source>
        <translation>双盘</translation>
    </message>
    <message>
        <source>There are two discs of each size. Twins may lie on each other, and may finish in either order.</source>
        <translation>每种大小各有两个圆盘。同样大的可以叠放，最后谁上谁下都行。</translation>
    </message>
    <message>
        <source>The tower has arrived with pair {size} upside down</source>
        <translation>塔已到达，第 {size} 对上下颠倒了</translation>
    </message>
    <message>
        <source>The tower has arrived with pairs {sizes} upside down</source>
        <translation>塔已到达，第 {sizes} 对上下颠倒了</translation>
    </message>
    <message>
        <source>Doubled, in order</source>
        <translation>双盘（顺序不变）</translation>
    </message>
    <message>
        <source>There are two discs of each size, and every pair must finish the right way up.</source>
        <translation>每种大小各有两个圆盘，最后每一对都要保持原来的上下顺序。</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Optimal</source>
        <translation>最优</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Wrong goal</source>
        <translation>终点不对</translation>
    </message>
    <message>
        <source>Illegal move</source>
        <translation>有违规的一步</translation>
    </message>
    <message>
        <source>Can&apos;t be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>no peg at all</source>
        <translation>不存在的柱子</translation>
    </message>
    <message>
        <source>To free disc {disc}, {discs} must first go from {src} to {dst}</source>
        <translation>要移 {disc} 号盘，得先把上面的 {discs}从 {src} 移到 {dst}</translation>
    </message>
    <message>
        <source>Disc {disc} is free, so it must go from {src} to {dst}</source>
        <translation>{disc} 号盘上面已经空了，它应该从 {src} 移到 {dst}</translation>
    </message>
    <message>
        <source>Disc {disc} is there, so {discs} must go from {src} to {dst}</source>
        <translation>{disc} 号盘已经到位，剩下的 {discs}应该从 {src} 移到 {dst}</translation>
    </message>
    <message>
        <source>Line {line} sends the small tower the wrong way</source>
        <translation>第 {line} 行把小塔送错了方向</translation>
    </message>
    <message>
        <source>Line {line} asks for {src} to {dst}</source>
        <translation>第 {line} 行却要求从 {src} 移到 {dst}</translation>
    </message>
    <message>
        <source>Line {line} leaves the small tower no spare peg</source>
        <translation>第 {line} 行没给小塔留中转柱</translation>
    </message>
    <message>
        <source>It needs three different pegs for that</source>
        <translation>这需要三根不同的柱子</translation>
    </message>
    <message>
        <source>Line {line} asks for the wrong number of discs</source>
        <translation>第 {line} 行的盘数不对</translation>
    </message>
    <message>
        <source>Line {line} asks for {discs}</source>
        <translation>第 {line} 行却要求移 {discs}</translation>
    </message>
    <message>
        <source>Line {line} moves the disc the wrong way</source>
        <translation>第 {line} 行把盘移错了方向</translation>
    </message>
    <message>
        <source>Line {line} moves it from {src} to {dst}</source>
        <translation>第 {line} 行却是从 {src} 移到 {dst}</translation>
    </message>
    <message>
        <source>Line {line} moves the disc too early</source>
        <translation>第 {line} 行移得太早了</translation>
    </message>
    <message>
        <source>Disc {disc} can&apos;t move while smaller discs lie on it</source>
        <translation>{disc} 号盘上还压着小盘，现在不能移</translation>
    </message>
    <message>
        <source>Line {line} moves the disc too late</source>
        <translation>第 {line} 行移得太晚了</translation>
    </message>
    <message>
        <source>The small tower goes to the goal before disc {disc} is there</source>
        <translation>{disc} 号盘还没到终点，小塔就先过去了</translation>
    </message>
    <message>
        <source>Line {line} comes too early</source>
        <translation>第 {line} 行执行得太早了</translation>
    </message>
    <message>
        <source>It fetches the small tower from {src} before it has gone there</source>
        <translation>小塔还没移到 {src}，这一行就要从那里把它移走</translation>
    </message>
    <message>
        <source>The base case in line {line} stops too soon</source>
        <translation>第 {line} 行的递归出口停得太早</translation>
    </message>
    <message>
        <source>It returns without having done that</source>
        <translation>它还没做完就返回了</translation>
    </message>
    <message>
        <source>The base case in line {line} stops too late</source>
        <translation>第 {line} 行的递归出口停得太晚</translation>
    </message>
    <message>
        <source>It makes a move all the same</source>
        <translation>它却还是移了一步</translation>
    </message>
    <message>
        <source>This call must bring {discs} from {src} to {dst}</source>
        <translation>这次调用要把 {discs}从 {src} 移到 {dst}</translation>
    </message>
    <message>
        <source>This call has no discs to move</source>
        <translation>这次调用没有盘要移</translation>
    </message>
    <message>
        <source>It does not do that</source>
        <translation>它没有这样做</translation>
    </message>
    <message>
        <source>A call leaves out a step</source>
        <translation>有一次调用漏了一步</translation>
    </message>
    <message>
        <source>The first call, in line {line}, has no discs to move</source>
        <translation>第 {line} 行的第一次调用，圆盘数不是正数</translation>
    </message>
    <message>
        <source>Check where its number comes from</source>
        <translation>请检查这个数是从哪里来的</translation>
    </message>
    <message>
        <source>A call for {before} makes a call for {after}, so the base case is never reached</source>
        <translation>移 {before}的调用又去调用“移 {after}”，所以永远到不了递归出口</translation>
    </message>
    <message>
        <source>Line {line} makes no progress</source>
        <translation>第 {line} 行没有让问题变小</translation>
    </message>
    <message>
        <source>Line {line} jumps over the base case</source>
        <translation>第 {line} 行跳过了递归出口</translation>
    </message>
    <message>
        <source>A call for {before} should stop, but it makes a call for {after}, and so on for ever</source>
        <translation>移 {before}的调用本该停下，却又去调用“移 {after}”，一直没完没了</translation>
    </message>
    <message>
        <source>The base case in line {line} never stops the calls</source>
        <translation>第 {line} 行的递归出口没能让调用停下</translation>
    </message>
    <message>
        <source>The function in line {line} has no base case</source>
        <translation>第 {line} 行的函数没有递归出口</translation>
    </message>
    <message>
        <source>The base case in line {line} has no return</source>
        <translation>第 {line} 行的基本情况少了 return</translation>
    </message>
    <message>
        <source>After its branch the function goes on, and calls itself again for ever</source>
        <translation>执行完这个分支后函数还会往下走，没完没了地调用自己</translation>
    </message>
    <message>
        <source>“{name}” ends without returning anything</source>
        <translation>“{name}”结束时没有返回任何值</translation>
    </message>
    <message>
        <source>So it gives back None. Each way through it needs a return with its value</source>
        <translation>所以得到的是 None。函数的每条分支都要用 return 返回结果</translation>
    </message>
    <message>
        <source>Lines {one} and {other} disagree about which peg is the goal</source>
        <translation>第 {one} 行和第 {other} 行把不同的柱子当成了终点</translation>
    </message>
    <message>
        <source>Move {number:,} breaks a rule</source>
        <translation>第 {number:,} 步违反了规则</translation>
    </message>
    <message numerus="yes">
        <source>{count} moves</source>
        <comment>{count} move</comment>
        <translation>
            <numerusform>{count} 步</numerusform>
        </translation>
    </message>
    <message>
        <source>A shorter way exists</source>
        <translation>还有更短的走法</translation>
    </message>
    <message>
        <source>It takes {moves}, and {count} would do</source>
        <translation>它用了 {moves}，其实 {count} 步就够了</translation>
    </message>
    <message>
        <source>It solves {discs}, but not in the fewest moves</source>
        <translation>成功移完 {discs}，但步数不是最少</translation>
    </message>
    <message>
        <source>It solves {discs}</source>
        <translation>成功移完 {discs}</translation>
    </message>
    <message>
        <source>It does not solve {discs}</source>
        <translation>没能移完 {discs}</translation>
    </message>
    <message>
        <source>The program makes no move</source>
        <translation>程序一步也没有移</translation>
    </message>
    <message>
        <source>Print each move with both of its pegs, as in: A -&gt; C</source>
        <translation>每一步都要输出起点和终点，例如：A -&gt; C</translation>
    </message>
    <message>
        <source>Line {line}, move {number:,}: {reason}</source>
        <translation>第 {line} 行（第 {number:,} 步）：{reason}</translation>
    </message>
    <message>
        <source>It reaches {goal} in {moves}, the fewest possible</source>
        <translation>用 {moves}到达 {goal}，步数已是最少</translation>
    </message>
    <message>
        <source>It reaches {goal} in {moves}. No shorter way is known</source>
        <translation>用 {moves}到达 {goal}，目前没有已知更短的走法</translation>
    </message>
    <message>
        <source>It reaches {goal} in {moves}, {over} over the best known</source>
        <translation>用 {moves}到达 {goal}，比目前最好的走法多 {over} 步</translation>
    </message>
    <message>
        <source>It reaches {goal} in {moves}, {over} over the minimum. The first is lost at move {number:,}, line {line}</source>
        <translation>用 {moves}到达 {goal}，比最少步数多 {over} 步。最早的弯路在第 {number:,} 步（第 {line} 行）</translation>
    </message>
    <message>
        <source>The tower ends on {peg}, but the goal is {goal}</source>
        <translation>塔最后在 {peg}，但目标是 {goal}</translation>
    </message>
    <message>
        <source>Right count</source>
        <translation>步数正确</translation>
    </message>
    <message>
        <source>Wrong count</source>
        <translation>步数错误</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>程序崩溃</translation>
    </message>
    <message numerus="yes">
        <source>{count} pairs</source>
        <comment>{count} pair</comment>
        <translation>
            <numerusform>{count} 对圆盘</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count} discs</source>
        <comment>{count} disc</comment>
        <translation>
            <numerusform>{count} 个圆盘</numerusform>
        </translation>
    </message>
    <message>
        <source>The tower ends on {peg}, and not on {flag}, where the flag was</source>
        <translation>塔最后停在 {peg}，而旗子原来在 {flag}</translation>
    </message>
    <message>
        <source>It solves {discs}; was that the task?</source>
        <translation>它解的是 {discs}，题目是这样吗？</translation>
    </message>
    <message>
        <source>It is read as {discs}; was that the task?</source>
        <translation>这是按 {discs}来判的，题目是这样吗？</translation>
    </message>
    <message>
        <source>{question} {outcome}</source>
        <translation>{question}{outcome}</translation>
    </message>
    <message>
        <source>{fault}. Later it crashed: {error}</source>
        <translation>{fault}。之后程序崩溃了：{error}</translation>
    </message>
    <message>
        <source>It crashed after {moves}: {error}</source>
        <translation>程序走了 {moves}后崩溃：{error}</translation>
    </message>
    <message>
        <source>It crashed before any move: {error}</source>
        <translation>程序一步没走就崩溃了：{error}</translation>
    </message>
    <message>
        <source>Every move is legal, but it moves a tower of {count}, not of {discs}</source>
        <translation>每一步都符合规则，但只移了 {count} 个，而题目有 {discs}</translation>
    </message>
    <message>
        <source>Every move is legal, but it stops after {moves}, short of the goal</source>
        <translation>每一步都符合规则，但走了 {moves}就停了，还没到目标</translation>
    </message>
    <message>
        <source>{name} (line {line} of the output)</source>
        <translation>{name}（输出的第 {line} 行）</translation>
    </message>
    <message>
        <source>It reaches {goal} in {moves}, but moves {first:,} to {last:,} are a detour</source>
        <translation>用 {moves}到达 {goal}，但第 {first:,} 到 {last:,} 步绕了路</translation>
    </message>
    <message>
        <source>It was solved before move {number:,}, line {line}, but went on with {actual}</source>
        <translation>第 {number:,} 步（第 {line} 行）之前已经完成，却又多走了：{actual}</translation>
    </message>
    <message>
        <source>It first leaves a shortest way at move {number:,}, line {line}: expected {expected}, but it moves {actual}</source>
        <translation>从第 {number:,} 步（第 {line} 行）开始走偏：应当是 {expected}，实际是 {actual}</translation>
    </message>
    <message>
        <source>no moves</source>
        <translation>没有步骤</translation>
    </message>
    <message>
        <source>discs: {count}</source>
        <translation>圆盘 {count} 个</translation>
    </message>
    <message>
        <source>pairs: {count}</source>
        <translation>圆盘 {count} 对</translation>
    </message>
    <message>
        <source>pegs: {count}</source>
        <translation>柱子 {count} 根</translation>
    </message>
    <message>
        <source>start: {position}</source>
        <translation>起点 {position}</translation>
    </message>
    <message>
        <source>goal: {position}</source>
        <translation>目标 {position}</translation>
    </message>
    <message>
        <source>{fact} (assumed)</source>
        <translation>{fact}（推测）</translation>
    </message>
    <message>
        <source>names: {names}</source>
        <translation>柱名：{names}</translation>
    </message>
    <message>
        <source>fields: {names}</source>
        <translation>字段：{names}</translation>
    </message>
    <message>
        <source>wordings read as moves: {count}</source>
        <translation>有 {count} 种写法被当作步骤</translation>
    </message>
    <message>
        <source>moves taken from its positions</source>
        <translation>步骤由前后局面推出</translation>
    </message>
    <message>
        <source>its disc 0 is disc 1 here</source>
        <translation>原文的 0 号盘就是这里的 1 号盘</translation>
    </message>
    <message>
        <source>skipped: {count:,} (line {numbers})</source>
        <translation>跳过 {count:,} 处（第 {numbers} 行）</translation>
    </message>
    <message>
        <source>{most} and {last}</source>
        <translation>{most} 和 {last}</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} discs</source>
        <comment>{count:,} disc</comment>
        <translation>
            <numerusform>{count:,} 个圆盘</numerusform>
        </translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message numerus="yes">
        <source>{count} pegs</source>
        <comment>{count} peg</comment>
        <translation>
            <numerusform>{count} 根柱</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} digits</source>
        <comment>{count:,} digit</comment>
        <translation>
            <numerusform>{count:,} 位数</numerusform>
        </translation>
    </message>
    <message>
        <source>12=trillion;9=billion;6=million;</source>
        <translation>12=万亿;8=亿;4=万;</translation>
    </message>
    <message numerus="yes">
        <source>{count} seconds</source>
        <comment>{count} second</comment>
        <translation>
            <numerusform>{count} 秒</numerusform>
        </translation>
    </message>
    <message>
        <source>{minutes} min {seconds} s</source>
        <translation>{minutes} 分 {seconds} 秒</translation>
    </message>
    <message>
        <source>About {count} hours</source>
        <translation>约 {count} 小时</translation>
    </message>
    <message>
        <source>About {count} days</source>
        <translation>约 {count} 天</translation>
    </message>
    <message>
        <source>About {count} years</source>
        <translation>约 {count} 年</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} students</source>
        <comment>{count:,} student</comment>
        <translation>
            <numerusform>{count:,} 位学生</numerusform>
        </translation>
    </message>
    <message>
        <source>disc {disc} from {src} to {dst}</source>
        <translation>{disc} 号盘从 {src} 移到 {dst}</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <translation>第 {number} 步：{move}</translation>
    </message>
    <message>
        <source>Back over move {number}: {move}</source>
        <translation>退回第 {number} 步：{move}</translation>
    </message>
    <message>
        <source>No discs, so no moves are needed</source>
        <translation>没有圆盘，一步也不用走</translation>
    </message>
    <message>
        <source>The discs are already at the goal</source>
        <translation>圆盘已经在目标位置了</translation>
    </message>
    <message>
        <source>Make the two towers change places</source>
        <translation>让两座塔互换位置</translation>
    </message>
    <message>
        <source>Make the board match the goal picture</source>
        <translation>把圆盘摆成目标图的样子</translation>
    </message>
    <message>
        <source>Build the whole tower on {dst}</source>
        <translation>把所有圆盘叠到 {dst} 柱上</translation>
    </message>
    <message>
        <source>Move {discs} from {src} to {dst}</source>
        <translation>把 {discs}从 {src} 移到 {dst}</translation>
    </message>
    <message>
        <source>made; {name} {count}</source>
        <translation>步；{name} {count}</translation>
    </message>
    <message>
        <source>minimum</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>{discs}, {pegs}: solved in {moves}</source>
        <translation>{discs}，{pegs}：用 {moves}完成</translation>
    </message>
    <message>
        <source>{discs}, {pegs}: left after {moves}</source>
        <translation>{discs}，{pegs}：走了 {moves}，未完成</translation>
    </message>
    <message>
        <source>Solved in {moves}</source>
        <translation>完成！共 {moves}</translation>
    </message>
    <message>
        <source>A detour: this position could be had in fewer moves. It is not scored</source>
        <translation>绕路了：用更少的步数也能到这个局面。这一步不计分</translation>
    </message>
    <message>
        <source>That move leads to a dead end. Better: {move}</source>
        <translation>这一步走进了死路。更好的走法：{move}</translation>
    </message>
    <message>
        <source>We can&apos;t tell whether that is a best move, so it is not scored</source>
        <translation>无法判断这一步是否最优，所以不计分</translation>
    </message>
    <message>
        <source>Disc {disc} must go to {dst}</source>
        <translation>{disc} 号盘要去 {dst}</translation>
    </message>
    <message>
        <source>Move {move}</source>
        <translation>移动 {move}</translation>
    </message>
    <message>
        <source>Now disc {disc} can go to {dst}</source>
        <translation>现在 {disc} 号盘可以去 {dst} 了</translation>
    </message>
    <message>
        <source>Disc 1 must first go to {pegs}</source>
        <translation>1 号盘要先去 {pegs}</translation>
    </message>
    <message>
        <source>Discs {span} must first make way, as on {pegs} here</source>
        <translation>{span} 号盘要先让开，比如像这样放到 {pegs}</translation>
    </message>
    <message>
        <source>Discs {span} must first go to {pegs}</source>
        <translation>{span} 号盘要先去 {pegs}</translation>
    </message>
    <message>
        <source>Well done! The way is clear for disc {disc}</source>
        <translation>真棒！{disc} 号盘的路让出来了</translation>
    </message>
    <message>
        <source>Stuck? A hint gives you a smaller goal</source>
        <translation>卡住了？点“提示”，先完成一个小目标</translation>
    </message>
    <message>
        <source>{one}. {two}</source>
        <translation>{one}。{two}</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>可以</translation>
    </message>
    <message>
        <source>One way: {moves}</source>
        <translation>一种走法：{moves}</translation>
    </message>
    <message>
        <source>Any program that passes when it is run in the app.</source>
        <translation>在本程序中运行能通过的程序都算对。</translation>
    </message>
    <message>
        <source>in the student&apos;s own words</source>
        <translation>由学生用自己的话作答</translation>
    </message>
    <message>
        <source>This lesson has no tasks or questions.</source>
        <translation>这节课没有任务或问题。</translation>
    </message>
    <message>
        <source>Notes on the other pages</source>
        <translation>其他页面的备注</translation>
    </message>
    <message>
        <source>Press + beside Discs to add one</source>
        <translation>点“圆盘”旁边的 + 添加一个</translation>
    </message>
    <message>
        <source>Press play to watch, or move a disc yourself</source>
        <translation>点播放观看演示，或者自己动手移一移</translation>
    </message>
    <message>
        <source>stop, since the puzzle was solved</source>
        <translation>停下来，因为已经完成了</translation>
    </message>
    <message>
        <source>Right! That is a best move</source>
        <translation>答对了！这是最优的一步</translation>
    </message>
    <message>
        <source>Right! We know of no better move</source>
        <translation>答对了！目前没有已知更好的走法</translation>
    </message>
    <message>
        <source>Not a best move. Better: {move}</source>
        <translation>这一步不是最优。更好的走法：{move}</translation>
    </message>
    <message>
        <source>Move {number} wasted {moves}</source>
        <translation>第 {number} 步走了弯路，多花了 {moves}</translation>
    </message>
    <message>
        <source>Played: {played}. Better: {move}</source>
        <translation>实际：{played}。更好：{move}</translation>
    </message>
    <message>
        <source>Hint: move {move}</source>
        <translation>提示：把 {move}</translation>
    </message>
    <message>
        <source>This way reaches the goal, but may not be the shortest</source>
        <translation>这样走能到达目标，但不一定最短</translation>
    </message>
    <message>
        <source>There are no discs.</source>
        <translation>没有圆盘。</translation>
    </message>
    <message>
        <source>This is the start.</source>
        <translation>已经在开头了。</translation>
    </message>
    <message>
        <source>There is no move left to play.</source>
        <translation>后面没有可走的步了。</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>One step forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>A student&apos;s program</source>
        <translation>一位同学的程序</translation>
    </message>
    <message>
        <source>The work is still being read.</source>
        <translation>还在读取作业。</translation>
    </message>
    <message>
        <source>There is no work yet.</source>
        <translation>还没有作业。</translation>
    </message>
    <message>
        <source>Show the names first.</source>
        <translation>请先显示姓名。</translation>
    </message>
    <message>
        <source>Class list…</source>
        <translation>班级名单…</translation>
    </message>
    <message>
        <source>Paste the class list</source>
        <translation>粘贴班级名单</translation>
    </message>
    <message>
        <source>Task…</source>
        <translation>任务…</translation>
    </message>
    <message>
        <source>Choose your lesson…</source>
        <translation>选择你的课程…</translation>
    </message>
    <message>
        <source>Give back…</source>
        <translation>发还…</translation>
    </message>
    <message>
        <source>Forget my marks and comments…</source>
        <translation>清除我的评分和评语…</translation>
    </message>
    <message>
        <source>The next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>The page before</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>The next student</source>
        <translation>下一位学生</translation>
    </message>
    <message>
        <source>The student before</source>
        <translation>上一位学生</translation>
    </message>
    <message>
        <source>One step back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Give full marks</source>
        <translation>给满分</translation>
    </message>
    <message>
        <source>Give no marks</source>
        <translation>给零分</translation>
    </message>
    <message>
        <source>Whose is it?…</source>
        <translation>是谁的？…</translation>
    </message>
    <message>
        <source>Step through</source>
        <translation>单步查看</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>讲解</translation>
    </message>
    <message>
        <source>‹ Back to the desk</source>
        <translation>‹ 返回批改台</translation>
    </message>
    <message>
        <source>Forget your marks, comments, class list and task for this work? The students&apos; files stay as they are.</source>
        <translation>要清除这批作业的评分、评语、班级名单和题目设置吗？学生的文件不会改动。</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>To the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减慢</translation>
    </message>
    <message>
        <source>These rules take up to {most:,}.</source>
        <translation>这种规则最多到 {most:,}。</translation>
    </message>
    <message>
        <source>There can be {least} to {most} pegs.</source>
        <translation>柱子只能有 {least} 到 {most} 根。</translation>
    </message>
    <message>
        <source>One disc more</source>
        <translation>增加一个圆盘</translation>
    </message>
    <message>
        <source>One disc fewer</source>
        <translation>减少一个圆盘</translation>
    </message>
    <message>
        <source>One peg more</source>
        <translation>增加一根柱子</translation>
    </message>
    <message>
        <source>One peg fewer</source>
        <translation>减少一根柱子</translation>
    </message>
    <message>
        <source>Draw your own rules</source>
        <translation>自己画规则</translation>
    </message>
    <message>
        <source>Shuffle the start</source>
        <translation>随机打乱起点</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可以撤销的操作。</translation>
    </message>
    <message>
        <source>Nothing has been undone.</source>
        <translation>还没有撤销过。</translation>
    </message>
    <message>
        <source>You are on it.</source>
        <translation>现在就是标准解法。</translation>
    </message>
    <message>
        <source>The answers are hidden.</source>
        <translation>答案已隐藏。</translation>
    </message>
    <message>
        <source>The class is predicting.</source>
        <translation>正在让大家预测。</translation>
    </message>
    <message>
        <source>All views</source>
        <translation>全部视图</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评语</translation>
    </message>
    <message>
        <source>It goes on the sheet of everyone who did this.</source>
        <translation>凡有这个问题的学生，反馈单上都会有这条评语。</translation>
    </message>
    <message>
        <source>Show the class an example</source>
        <translation>给全班看一个例子</translation>
    </message>
    <message>
        <source>Common mistakes</source>
        <translation>常见错误</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>算对</translation>
    </message>
    <message>
        <source>✓ Comment</source>
        <translation>✓ 评语</translation>
    </message>
    <message>
        <source>Page {number}: you accepted “{answer}”</source>
        <translation>第 {number} 页：你已把“{answer}”算作正确</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Tap one to show the class an example, with no name on it.</source>
        <translation>点击一项，即可给全班看一个不带姓名的例子。</translation>
    </message>
    <message>
        <source>There are none. Tap a mark to see that student&apos;s work.</source>
        <translation>没有常见错误。点击一个成绩，可查看该学生的作业。</translation>
    </message>
    <message>
        <source>No work has come yet. It will appear here as it arrives.</source>
        <translation>还没有收到作业。交上来后会显示在这里。</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>显示更多</translation>
    </message>
    <message>
        <source>Your work is kept on this computer as you go</source>
        <translation>你的进度会随时自动保存在这台电脑上</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Change name…</source>
        <translation>换个名字…</translation>
    </message>
    <message>
        <source>Choose a secret picture…</source>
        <translation>选一个秘密图案…</translation>
    </message>
    <message>
        <source>All pages</source>
        <translation>全部页面</translation>
    </message>
    <message>
        <source>Give your name first.</source>
        <translation>请先填写姓名。</translation>
    </message>
    <message>
        <source>Your work is still being opened.</source>
        <translation>正在打开你的记录。</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ 返回</translation>
    </message>
    <message>
        <source>Back to the standard solution</source>
        <translation>回到标准解法</translation>
    </message>
    <message>
        <source>Solve from here</source>
        <translation>从这里接着解</translation>
    </message>
    <message>
        <source>Predict the next move</source>
        <translation>猜下一步</translation>
    </message>
    <message>
        <source>Nothing is hidden.</source>
        <translation>没有隐藏的答案。</translation>
    </message>
    <message>
        <source>Go to a step…</source>
        <translation>跳到某一步…</translation>
    </message>
    <message>
        <source>Start and goal…</source>
        <translation>起点和目标…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Paste a program or its output</source>
        <translation>粘贴程序或程序的输出</translation>
    </message>
    <message>
        <source>Rules and keys</source>
        <translation>规则与按键</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盘面</translation>
    </message>
    <message>
        <source>Disc {disc} from {src} to…</source>
        <translation>{disc} 号盘从 {src} 移到……</translation>
    </message>
    <message>
        <source>Choose a marked peg</source>
        <translation>请选一根有标记的柱子</translation>
    </message>
    <message>
        <source>No peg can take it now: put it back</source>
        <translation>现在哪根柱子都放不了，请放回去</translation>
    </message>
    <message>
        <source>Step forward to go again, with the blocks opened</source>
        <translation>再前进一步，就把小塔展开一层，重走一遍</translation>
    </message>
    <message>
        <source>Which move comes next? Make it on the board</source>
        <translation>下一步该怎么走？请在盘面上走一走</translation>
    </message>
    <message>
        <source>Working out the shortest way…</source>
        <translation>正在计算最短走法……</translation>
    </message>
    <message>
        <source>This way parks {discs} first</source>
        <translation>这种走法先暂存 {discs}</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>解说</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>已放回</translation>
    </message>
    <message>
        <source>Ask again for a smaller goal</source>
        <translation>再点一次，得到更小的目标</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>附注</translation>
    </message>
    <message>
        <source>The puzzle is solved: there is nothing left to hint</source>
        <translation>已经完成，不需要提示了</translation>
    </message>
    <message>
        <source>Start and goal</source>
        <translation>起点和目标</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Drag any disc, or type the pegs bottom first, as in 3/2,1/ – a letter means the whole tower.</source>
        <translation>拖动任意圆盘，或从下往上输入每根柱子上的圆盘，如 3/2,1/；只写一个字母表示整座塔。</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Secret picture</source>
        <translation>秘密图案</translation>
    </message>
    <message>
        <source>{name}, choose a secret picture</source>
        <translation>{name}，请选一个秘密图案</translation>
    </message>
    <message>
        <source>It opens your work next time. Don&apos;t tell anyone!</source>
        <translation>下次要靠它打开你的作业。别告诉别人！</translation>
    </message>
    <message>
        <source>That&apos;s my picture</source>
        <translation>就选这个</translation>
    </message>
    <message>
        <source>Remember it: {picture}</source>
        <translation>请记住：{picture}</translation>
    </message>
    <message>
        <source>Tap a picture first</source>
        <translation>请先点一个图案</translation>
    </message>
    <message>
        <source>Please choose another picture</source>
        <translation>请换一个图案</translation>
    </message>
    <message>
        <source>If you have forgotten it, ask your teacher.</source>
        <translation>如果忘了，请找老师。</translation>
    </message>
    <message>
        <source>{name}, tap your secret picture</source>
        <translation>{name}，请点你的秘密图案</translation>
    </message>
    <message>
        <source>I&apos;m another {name}</source>
        <translation>我是另一个{name}</translation>
    </message>
    <message>
        <source>I have none</source>
        <translation>我没有图案</translation>
    </message>
    <message>
        <source>That is not the picture</source>
        <translation>不是这个图案</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>What is your name?</source>
        <translation>你叫什么名字？</translation>
    </message>
    <message>
        <source>I&apos;m new here</source>
        <translation>我是第一次来</translation>
    </message>
    <message>
        <source>That&apos;s me</source>
        <translation>就是我</translation>
    </message>
    <message>
        <source>Type your name first</source>
        <translation>请先输入名字</translation>
    </message>
    <message>
        <source>Someone called {name} has also worked on this computer. Was that you?</source>
        <translation>有一位叫{name}的同学也用过这台电脑。是你吗？</translation>
    </message>
    <message>
        <source>No, someone else</source>
        <translation>不是我</translation>
    </message>
    <message>
        <source>Yes, it was me</source>
        <translation>是我</translation>
    </message>
    <message>
        <source>Choose the folder to hand in to</source>
        <translation>选择交作业的文件夹</translation>
    </message>
    <message>
        <source>{problem}.

Nothing was handed in.</source>
        <translation>{problem}。

作业还没有交上。</translation>
    </message>
    <message>
        <source>Choose another folder…</source>
        <translation>换个文件夹…</translation>
    </message>
    <message>
        <source>✓ Handed in</source>
        <translation>✓ 已交作业</translation>
    </message>
    <message>
        <source>Your work is in {path}. If you do more, hand in again.</source>
        <translation>作业已存到 {path}。如果又做了新的，请再交一次。</translation>
    </message>
    <message>
        <source>Hand in</source>
        <translation>交作业</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>未保存的内容</translation>
    </message>
    <message>
        <source>Kept on</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>A lesson that you wrote, and class results, stay until you discard them. Of the rest, the newest {most} are kept.</source>
        <translation>自己编写的课程和全班成绩会一直保留，直到你丢弃为止；其余的只保留最近 {most} 份。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Choose a copy first.</source>
        <translation>请先选一份备份。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Give back</source>
        <translation>发还</translation>
    </message>
    <message>
        <source>Still open: {matters}</source>
        <translation>还有待处理：{matters}</translation>
    </message>
    <message>
        <source>feedback</source>
        <translation>反馈</translation>
    </message>
    <message>
        <source>Excel file…</source>
        <translation>Excel 文件…</translation>
    </message>
    <message>
        <source>CSV file…</source>
        <translation>CSV 文件…</translation>
    </message>
    <message>
        <source>A feedback sheet for each student</source>
        <translation>每位学生的反馈单</translation>
    </message>
    <message>
        <source>A PDF for each…</source>
        <translation>每人一个 PDF…</translation>
    </message>
    <message>
        <source>All in one PDF…</source>
        <translation>合成一个 PDF…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>“{name}” is a student&apos;s work, so it is not replaced</source>
        <translation>“{name}”是学生的作业，不能覆盖</translation>
    </message>
    <message>
        <source>The sheets are in {path}</source>
        <translation>反馈单已保存在 {path}</translation>
    </message>
    <message>
        <source>Choose the folder for the sheets</source>
        <translation>选择保存反馈单的文件夹</translation>
    </message>
    <message>
        <source>There is unsaved work from earlier.</source>
        <translation>之前有未保存的内容。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Every digit</source>
        <translation>完整数字</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Go to a step</source>
        <translation>跳到某一步</translation>
    </message>
    <message>
        <source>A step from 0 to {last}</source>
        <translation>输入步数（0 到 {last}）</translation>
    </message>
    <message>
        <source>You can write 1000, 1,000, 2^10 or 2^10-1.</source>
        <translation>可以写成 1000、1,000、2^10 或 2^10-1。</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>跳转</translation>
    </message>
    <message>
        <source>Move the whole tower to the goal peg, one disc at a time.</source>
        <translation>把整座塔移到目标柱上，每次只移一个圆盘。</translation>
    </message>
    <message>
        <source>Only the top disc of a peg can move.</source>
        <translation>只能移动每根柱子最上面的圆盘。</translation>
    </message>
    <message>
        <source>A disc may never lie on a smaller one.</source>
        <translation>大盘不能压在小盘上面。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>a table of keys is expected here</source>
        <translation>这里应该是一个由键值组成的表</translation>
    </message>
    <message>
        <source>“{key}” is not a key of this format</source>
        <translation>文件格式里没有“{key}”这个键</translation>
    </message>
    <message>
        <source>{place}, “{key}”</source>
        <translation>{place}的“{key}”</translation>
    </message>
    <message>
        <source>{name}: {summary}</source>
        <translation>{name}：{summary}</translation>
    </message>
    <message>
        <source>It answers another assignment, “{title}”</source>
        <translation>这是另一份作业“{title}”</translation>
    </message>
    <message>
        <source>It answers the quiz, and these marks are for the practice copy</source>
        <translation>这份是测验，而现在批改的是练习</translation>
    </message>
    <message>
        <source>It answers the practice copy, and these marks are for the quiz</source>
        <translation>这份是练习，而现在批改的是测验</translation>
    </message>
    <message>
        <source>text in quotes or a whole number is expected here</source>
        <translation>这里应该是带引号的文字或整数</translation>
    </message>
    <message>
        <source>The value</source>
        <translation>这个值</translation>
    </message>
    <message>
        <source>true or false is expected here</source>
        <translation>这里应该是 true 或 false</translation>
    </message>
    <message>
        <source>a list is expected here</source>
        <translation>这里应该是一个列表</translation>
    </message>
    <message>
        <source>“{typed}” is not one of {names}</source>
        <translation>“{typed}”不在可选范围内：{names}</translation>
    </message>
    <message>
        <source>Arrows are rules of their own, so they can&apos;t be added to “{rules}”</source>
        <translation>箭头本身就是一套规则，不能和“{rules}”一起用</translation>
    </message>
    <message>
        <source>“{typed}” is not a language&apos;s code, such as en, zh or pt_BR</source>
        <translation>“{typed}”不是语言代码（如 en、zh、pt_BR）</translation>
    </message>
    <message>
        <source>Pick up, then put down</source>
        <translation>先拿起，再放下</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>To move a disc, drag it, or tap its peg and then another.</source>
        <translation>移动圆盘时，可以直接拖动，也可以先点它所在的柱子，再点另一根。</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Your turn: make the next move on the board</source>
        <translation>轮到你了：请在盘面上走出下一步</translation>
    </message>
    <message>
        <source>{cause}. Choose: {one}, or {other}</source>
        <translation>{cause}。请选择：{one}，或者{other}</translation>
    </message>
    <message>
        <source>The lines are a range such as 2-8 or 2-, not “{typed}”</source>
        <translation>行的范围请写成 2-8 或 2-，不能是“{typed}”</translation>
    </message>
    <message>
        <source>Give the lines to go by as numbers, such as 2 or 2,3, not “{typed}”</source>
        <translation>请填行号，如 2 或 2,3，不能是“{typed}”</translation>
    </message>
    <message>
        <source>The fields are a list of {names}, with from and to once each</source>
        <translation>字段要从 {names} 中选取，其中 from 和 to 各出现一次</translation>
    </message>
    <message>
        <source>Each peg needs a name of its own</source>
        <translation>每根柱子的名字不能相同</translation>
    </message>
    <message>
        <source>There are {pegs} pegs, but {count} names</source>
        <translation>柱子有 {pegs} 根，名字却有 {count} 个</translation>
    </message>
    <message>
        <source>The text moves {count:,} discs, and the most is {most:,}</source>
        <translation>文本里有 {count:,} 个圆盘，但最多只支持 {most:,} 个</translation>
    </message>
    <message>
        <source>There is no peg {peg}</source>
        <translation>没有 {peg} 这根柱子</translation>
    </message>
    <message>
        <source>There is no disc {disc}: the largest is {most}</source>
        <translation>没有 {disc} 号盘，最大的是 {most} 号</translation>
    </message>
    <message>
        <source>Disc {disc} is not on top of {peg}: disc {top} is</source>
        <translation>{peg} 柱最上面是 {top} 号盘，不是 {disc} 号盘</translation>
    </message>
    <message>
        <source>The disc goes from {peg} to the same peg</source>
        <translation>起点和终点都是 {peg} 柱</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation>已走步数</translation>
    </message>
    <message>
        <source>Next challenge</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Answer the question first.</source>
        <translation>请先回答问题。</translation>
    </message>
    <message>
        <source>made</source>
        <translation>已走</translation>
    </message>
    <message>
        <source>moves made</source>
        <translation>已走步数</translation>
    </message>
    <message>
        <source>to go</source>
        <translation>还要走</translation>
    </message>
    <message>
        <source>{count} to go</source>
        <translation>还要走 {count} 步</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>批改结果</translation>
    </message>
    <message>
        <source>It was</source>
        <translation>是的</translation>
    </message>
    <message>
        <source>Moves in all</source>
        <translation>总步数</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>{sentence}. {more}</source>
        <translation>{sentence}。{more}</translation>
    </message>
    <message>
        <source>{count} unmatched</source>
        <translation>{count} 份待认领</translation>
    </message>
    <message>
        <source>{count} to mark</source>
        <translation>{count} 处待批</translation>
    </message>
    <message>
        <source>{count} changed</source>
        <translation>{count} 处有改动</translation>
    </message>
    <message>
        <source>{count} missing</source>
        <translation>{count} 人未交</translation>
    </message>
    <message>
        <source>{count} late</source>
        <translation>{count} 人迟交</translation>
    </message>
    <message>
        <source>The task: count the moves</source>
        <translation>题目：计算步数</translation>
    </message>
    <message>
        <source>The task: {discs}</source>
        <translation>题目：{discs}</translation>
    </message>
    <message>
        <source>Any number of discs</source>
        <translation>盘数不限</translation>
    </message>
    <message>
        <source>Choose your lesson, to mark this quiz…</source>
        <translation>选择你的课程来批改测验…</translation>
    </message>
    <message>
        <source>{count} left out</source>
        <translation>{count} 个未计入</translation>
    </message>
    <message>
        <source>Judging: {count} to go</source>
        <translation>正在评判，还剩 {count} 份</translation>
    </message>
    <message>
        <source>{label} ({option})</source>
        <translation>{label}（{option}）</translation>
    </message>
    <message>
        <source>The files solve different numbers of discs: say which was the task</source>
        <translation>各文件解的盘数不同，请设定题目的盘数</translation>
    </message>
    <message>
        <source>Another size than the class: most files solve {discs}</source>
        <translation>盘数与全班不同：多数文件解的是 {discs}</translation>
    </message>
    <message>
        <source>First lost move</source>
        <translation>开始走偏的一步</translation>
    </message>
    <message>
        <source>No…</source>
        <translation>不是…</translation>
    </message>
    <message>
        <source>Go there</source>
        <translation>去看看</translation>
    </message>
    <message>
        <source>Correct the reading…</source>
        <translation>修正读法…</translation>
    </message>
    <message>
        <source>No move was lost on the way.</source>
        <translation>途中没有多走的步。</translation>
    </message>
    <message>
        <source>First off a shortest way: move {number:,}, line {line}</source>
        <translation>从第 {number:,} 步（第 {line} 行）开始走偏</translation>
    </message>
    <message>
        <source>Expected: {move}</source>
        <translation>应当：{move}</translation>
    </message>
    <message>
        <source>Printed: {move}</source>
        <translation>实际：{move}</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>读法</translation>
    </message>
    <message>
        <source>of {total}</source>
        <translation>/ {total}</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>dashed: best known</source>
        <translation>虚线：目前最好（未证明）</translation>
    </message>
    <message>
        <source>Fewest moves from this start</source>
        <translation>从这个起点出发的最少步数</translation>
    </message>
    <message>
        <source>Our solution from this start</source>
        <translation>从这个起点出发的一种解法</translation>
    </message>
    <message>
        <source>A whole tower on 3 pegs</source>
        <translation>3 根柱子移整座塔</translation>
    </message>
    <message>
        <source>On 3 pegs it would take</source>
        <translation>如果只有 3 根柱</translation>
    </message>
    <message>
        <source>{duration} at one move a second</source>
        <translation>按每秒一步算：{duration}</translation>
    </message>
    <message>
        <source>{duration} at 1 move/s</source>
        <translation>每秒一步：{duration}</translation>
    </message>
    <message>
        <source>With more pegs</source>
        <translation>如果柱子更多</translation>
    </message>
    <message>
        <source>park {parked} + move {rest} + fetch {parked} discs</source>
        <translation>暂放 {parked} 个 + 移走 {rest} 个 + 取回 {parked} 个</translation>
    </message>
    <message>
        <source>{pegs} pegs: {moves}, proved minimal</source>
        <translation>{pegs} 根柱子：{moves}，已证明最少</translation>
    </message>
    <message>
        <source>{pegs} pegs: {moves}, best known</source>
        <translation>{pegs} 根柱子：{moves}，目前最好</translation>
    </message>
    <message>
        <source>Fewest moves on {pegs} pegs</source>
        <translation>{pegs} 根柱子的最少步数</translation>
    </message>
    <message>
        <source>Best known on {pegs} pegs</source>
        <translation>{pegs} 根柱子：目前最好（未证明）</translation>
    </message>
    <message>
        <source>With other rules</source>
        <translation>如果换一种规则</translation>
    </message>
    <message>
        <source>A whole tower, by pegs</source>
        <translation>移整座塔所需步数</translation>
    </message>
    <message>
        <source>proved</source>
        <translation>已证明</translation>
    </message>
    <message>
        <source>best known</source>
        <translation>目前最好</translation>
    </message>
    <message>
        <source>Recursion</source>
        <translation>递归</translation>
    </message>
    <message>
        <source>Video (MP4)</source>
        <translation>视频（MP4）</translation>
    </message>
    <message>
        <source>Looping animation (GIF)</source>
        <translation>循环动图（GIF）</translation>
    </message>
    <message>
        <source>Picture (PNG)</source>
        <translation>图片（PNG）</translation>
    </message>
    <message>
        <source>Vector picture (SVG)</source>
        <translation>矢量图（SVG）</translation>
    </message>
    <message>
        <source>Storyboard (PDF)</source>
        <translation>分步图解（PDF）</translation>
    </message>
    <message>
        <source>Record sheet (PDF)</source>
        <translation>学习记录单（PDF）</translation>
    </message>
    <message>
        <source>Its answer key (PDF)</source>
        <translation>记录单的答案（PDF）</translation>
    </message>
    <message>
        <source>Lesson handout (PDF)</source>
        <translation>课程讲义（PDF）</translation>
    </message>
    <message>
        <source>Move list (text)</source>
        <translation>步骤列表（文本）</translation>
    </message>
    <message>
        <source>Move list (JSON)</source>
        <translation>步骤列表（JSON）</translation>
    </message>
    <message>
        <source>Move list (CSV)</source>
        <translation>步骤列表（CSV）</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The moves on the board</source>
        <translation>盘面上的走法</translation>
    </message>
    <message>
        <source>The standard solution</source>
        <translation>标准解法</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>起始步</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>结束步</translation>
    </message>
    <message>
        <source>Moves a second</source>
        <translation>每秒步数</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>The lesson&apos;s answer key (PDF)</source>
        <translation>本课的参考答案（PDF）</translation>
    </message>
    <message>
        <source>The lesson&apos;s slides (PDF)</source>
        <translation>本课的幻灯片（PDF）</translation>
    </message>
    <message>
        <source>storyboard</source>
        <translation>分步图</translation>
    </message>
    <message>
        <source>record</source>
        <translation>学习记录单</translation>
    </message>
    <message>
        <source>key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>handout</source>
        <translation>学习单</translation>
    </message>
    <message>
        <source>lesson key</source>
        <translation>本课参考答案</translation>
    </message>
    <message>
        <source>slides</source>
        <translation>幻灯片</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Beside the board</source>
        <translation>旁边的视图</translation>
    </message>
    <message>
        <source>Step by</source>
        <translation>步进</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Copy to the clipboard</source>
        <translation>复制到剪贴板</translation>
    </message>
    <message>
        <source>Reveal the answers to export the moves too.</source>
        <translation>揭晓答案后，还可以导出视频和步骤。</translation>
    </message>
    <message>
        <source>Lines a second</source>
        <translation>每秒行数</translation>
    </message>
    <message>
        <source>Blocks a second</source>
        <translation>每秒块数</translation>
    </message>
    <message>
        <source>{moves}. It will last {time}</source>
        <translation>共 {moves}，时长 {time}</translation>
    </message>
    <message>
        <source>The picture is on the clipboard</source>
        <translation>图片已复制到剪贴板</translation>
    </message>
    <message>
        <source>Reveal the fewest moves</source>
        <translation>揭晓最少步数</translation>
    </message>
    <message>
        <source>Reveal the formula</source>
        <translation>揭晓公式</translation>
    </message>
    <message>
        <source>Reveal the other counts</source>
        <translation>揭晓其他步数</translation>
    </message>
    <message>
        <source>A graph, a table and a calculator</source>
        <translation>曲线图、表格和计算器</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>The formula and the fewest moves</source>
        <translation>公式和最少步数</translation>
    </message>
    <message>
        <source>Our best counts and predictions</source>
        <translation>记录最好成绩和大家的预测</translation>
    </message>
    <message>
        <source>Try our formula</source>
        <translation>试试我们的公式</translation>
    </message>
    <message>
        <source>Its values beside our own</source>
        <translation>把公式的值和我们的表格比一比</translation>
    </message>
    <message>
        <source>The proof</source>
        <translation>公式的证明</translation>
    </message>
    <message>
        <source>Why no way is shorter</source>
        <translation>为什么不可能更少</translation>
    </message>
    <message>
        <source>A tally, and the step in binary</source>
        <translation>每个盘移了几次，以及二进制</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>步数表</translation>
    </message>
    <message>
        <source>Calculator</source>
        <translation>计算器</translation>
    </message>
    <message>
        <source>64 golden discs, and the wheat</source>
        <translation>64 个金盘和棋盘上的麦粒</translation>
    </message>
    <message>
        <source>Parking discs</source>
        <translation>暂存几个盘</translation>
    </message>
    <message>
        <source>The best use of a fourth peg</source>
        <translation>怎样用好第四根柱子</translation>
    </message>
    <message>
        <source>Your own rules</source>
        <translation>自己的规则</translation>
    </message>
    <message>
        <source>Allow or forbid each direction</source>
        <translation>允许或禁止每个方向</translation>
    </message>
    <message>
        <source>Code and calls</source>
        <translation>代码与调用</translation>
    </message>
    <message>
        <source>Line by line, with the frames</source>
        <translation>逐行执行，查看每层调用</translation>
    </message>
    <message>
        <source>Call tree</source>
        <translation>调用树</translation>
    </message>
    <message>
        <source>Every call, growing as it runs</source>
        <translation>边运行边画出所有调用</translation>
    </message>
    <message>
        <source>Task stack</source>
        <translation>任务栈</translation>
    </message>
    <message>
        <source>The same work without recursion</source>
        <translation>不用递归，做同样的事</translation>
    </message>
    <message>
        <source>Alternating rule</source>
        <translation>交替法则</translation>
    </message>
    <message>
        <source>Two rules that solve any tower</source>
        <translation>两条规则就能移完整座塔</translation>
    </message>
    <message>
        <source>As data</source>
        <translation>数据表示</translation>
    </message>
    <message>
        <source>The position as a grid and as text</source>
        <translation>把盘面写成数组和字符画</translation>
    </message>
    <message>
        <source>The list, to tap and go there</source>
        <translation>步骤列表，点一下就跳过去</translation>
    </message>
    <message>
        <source>Every position on three pegs</source>
        <translation>三根柱子上的所有局面</translation>
    </message>
    <message>
        <source>Stop predicting</source>
        <translation>结束猜下一步</translation>
    </message>
    <message>
        <source>Predicted: {right} of {made} right</source>
        <translation>猜了 {made} 次，猜对 {right} 次</translation>
    </message>
    <message>
        <source>Amazing! That beats our own solution</source>
        <translation>太厉害了！比程序的解法还短</translation>
    </message>
    <message>
        <source>You solved it! Can you save {moves}?</source>
        <translation>你成功了！能再少走 {moves}吗？</translation>
    </message>
    <message>
        <source>No move wasted. Now try it without help!</source>
        <translation>一步也没浪费。再试试不用帮助完成吧！</translation>
    </message>
    <message>
        <source>Perfect! No way is shorter</source>
        <translation>太棒了！这就是最少步数</translation>
    </message>
    <message>
        <source>Excellent! We know of no shorter way</source>
        <translation>真棒！目前没有已知更短的走法</translation>
    </message>
    <message>
        <source>The app made most of these moves</source>
        <translation>这些步大多是程序走的</translation>
    </message>
    <message>
        <source>{moves}; the minimum is {minimum}</source>
        <translation>走了 {moves}，最少 {minimum} 步</translation>
    </message>
    <message>
        <source>{moves}; the best we know is {minimum}</source>
        <translation>走了 {moves}，目前最好的是 {minimum} 步</translation>
    </message>
    <message>
        <source>Your own moves: {own:,}. Hints: {hints:,}</source>
        <translation>自己走了 {own:,} 步，提示 {hints:,} 次</translation>
    </message>
    <message>
        <source>From its output: {listed:,}. Added here: {added:,}</source>
        <translation>程序走了 {listed:,} 步，后来补了 {added:,} 步</translation>
    </message>
    <message>
        <source>Distance to the goal</source>
        <translation>离目标还有几步</translation>
    </message>
    <message>
        <source>Wasted moves: {numbers}</source>
        <translation>走了弯路的步骤：{numbers}</translation>
    </message>
    <message>
        <source>This puzzle is too large to judge single moves, so only the totals are compared.</source>
        <translation>这道题太大，无法逐步评判，只比较总步数。</translation>
    </message>
    <message>
        <source>Distance to the goal. Tap a red mark</source>
        <translation>离目标还有几步（点红点查看）</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>The program&apos;s way to the goal</source>
        <translation>程序走向目标的过程</translation>
    </message>
    <message>
        <source>The puzzle is solved!</source>
        <translation>完成啦！</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>进度条</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>{seconds} s a line</source>
        <translation>每行 {seconds} 秒</translation>
    </message>
    <message numerus="yes">
        <source>{count} lines/s</source>
        <comment>{count} line/s</comment>
        <translation>
            <numerusform>每秒 {count} 行</numerusform>
        </translation>
    </message>
    <message>
        <source>{seconds} s a move</source>
        <translation>每步 {seconds} 秒</translation>
    </message>
    <message numerus="yes">
        <source>{count} moves/s</source>
        <comment>{count} move/s</comment>
        <translation>
            <numerusform>每秒 {count} 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Discs</source>
        <translation>圆盘</translation>
    </message>
    <message>
        <source>Copy for a spreadsheet</source>
        <translation>复制到电子表格</translation>
    </message>
    <message>
        <source>({count:,} characters of pasted text)</source>
        <translation>（已粘贴 {count:,} 个字符）</translation>
    </message>
    <message>
        <source>Paste what the program printed, just as it is.</source>
        <translation>把程序的输出原样粘贴到这里。</translation>
    </message>
    <message>
        <source>Whatever you leave empty is taken from the text.</source>
        <translation>留空的项会根据文本推测。</translation>
    </message>
    <message>
        <source>Write the time as 2027-03-15 16:00, not “{typed}”</source>
        <translation>时间请写成 2027-03-15 16:00 的形式，而不是“{typed}”</translation>
    </message>
    <message>
        <source>Use no key</source>
        <translation>不使用标准答案</translation>
    </message>
    <message>
        <source>such as 2027-03-15 16:00</source>
        <translation>例如 2027-03-15 16:00</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>标准答案</translation>
    </message>
    <message>
        <source>Due</source>
        <translation>截止时间</translation>
    </message>
    <message>
        <source>Mark again</source>
        <translation>重新批改</translation>
    </message>
    <message>
        <source>For programs and output. Whatever you leave empty is taken from each.</source>
        <translation>以下用于程序和输出。留空的项目以每份作业自己的为准。</translation>
    </message>
    <message>
        <source>Pegs</source>
        <translation>柱子</translation>
    </message>
    <message>
        <source>Make the moves</source>
        <translation>给出移动步骤</translation>
    </message>
    <message>
        <source>Print the fewest moves</source>
        <translation>输出最少步数</translation>
    </message>
    <message>
        <source>Peg names</source>
        <translation>柱名</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>in order: left, mid, right</source>
        <translation>按顺序：左, 中, 右</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Only lines</source>
        <translation>只读这些行</translation>
    </message>
    <message>
        <source>such as 2-8</source>
        <translation>如 2-8</translation>
    </message>
    <message>
        <source>Moves look like</source>
        <translation>步骤的样子</translation>
    </message>
    <message>
        <source>a line&apos;s number, such as 2</source>
        <translation>填一个行号，如 2</translation>
    </message>
    <message>
        <source>You can tap a line that is a move, and the others will be read like it.</source>
        <translation>可以点一下表示移动的某一行，其余各行会照它的样子来读。</translation>
    </message>
    <message>
        <source>Line {line} is a move</source>
        <translation>第 {line} 行是一步移动</translation>
    </message>
    <message>
        <source>Copy every digit</source>
        <translation>复制完整数字</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Earlier code</source>
        <translation>以前的代码</translation>
    </message>
    <message>
        <source>The code that worked</source>
        <translation>通过了的代码</translation>
    </message>
    <message>
        <source>Earlier code {number}</source>
        <translation>以前的代码 {number}</translation>
    </message>
    <message>
        <source>This puzzle has a start and a goal of its own.</source>
        <translation>这道题的起始和目标是固定的。</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>我的程序</translation>
    </message>
    <message>
        <source>Output from elsewhere</source>
        <translation>别处运行的输出</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Programming language</source>
        <translation>编程语言</translation>
    </message>
    <message>
        <source>What the program reads, split by ;</source>
        <translation>程序要读入的内容，用 ; 隔开</translation>
    </message>
    <message>
        <source>Input: {typed}</source>
        <translation>输入：{typed}</translation>
    </message>
    <message>
        <source>Run the program first.</source>
        <translation>请先运行程序。</translation>
    </message>
    <message>
        <source>The puzzle stays the same during a race.</source>
        <translation>比赛进行中不能换题。</translation>
    </message>
    <message>
        <source>One move forward</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Two players</source>
        <translation>双人比赛</translation>
    </message>
    <message>
        <source>Against the app</source>
        <translation>和电脑比</translation>
    </message>
    <message>
        <source>Two puzzles</source>
        <translation>两题对比</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>退出放映</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Start the race</source>
        <translation>开始比赛</translation>
    </message>
    <message>
        <source>Two boards</source>
        <translation>比赛与对比</translation>
    </message>
    <message>
        <source>{rules}, {src} → {dst}</source>
        <translation>{rules}，{src} → {dst}</translation>
    </message>
    <message>
        <source>Goal peg</source>
        <translation>目标柱</translation>
    </message>
    <message>
        <source>The two towers change places.</source>
        <translation>两座塔要互换位置。</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>几对</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Hanoi Classroom</source>
        <translation>汉诺塔课堂</translation>
    </message>
    <message>
        <source>Here the program moves the discs</source>
        <translation>这里由程序来移盘</translation>
    </message>
    <message>
        <source>You stopped the program</source>
        <translation>已停止运行</translation>
    </message>
    <message>
        <source>It is downloaded once, and then stays on this computer</source>
        <translation>只需下载一次，以后这台电脑就都能用了</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>操作未能完成</translation>
    </message>
    <message>
        <source>procedure {call}</source>
        <translation>过程 {call}</translation>
    </message>
    <message>
        <source>if {src} → {dst} is allowed</source>
        <translation>如果允许 {src} → {dst}</translation>
    </message>
    <message>
        <source>if {one} or {two}</source>
        <translation>如果 {one} 或 {two}</translation>
    </message>
    <message>
        <source>if {one} and {two}</source>
        <translation>如果 {one} 且 {two}</translation>
    </message>
    <message>
        <source>if {test}</source>
        <translation>如果 {test}</translation>
    </message>
    <message>
        <source>otherwise, if {test}</source>
        <translation>否则，如果 {test}</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>否则</translation>
    </message>
    <message>
        <source>while a task is left</source>
        <translation>只要还有任务</translation>
    </message>
    <message>
        <source>for k from 2 to n-1</source>
        <translation>k 从 2 到 n-1</translation>
    </message>
    <message>
        <source>do nothing more</source>
        <translation>直接返回</translation>
    </message>
    <message>
        <source>give back {value}</source>
        <translation>返回 {value}</translation>
    </message>
    <message>
        <source>move disc {disc}: {src} → {dst}</source>
        <translation>移 {disc} 号盘：{src} → {dst}</translation>
    </message>
    <message>
        <source>{names} ← the top task</source>
        <translation>{names} ← 栈顶的任务</translation>
    </message>
    <message>
        <source>via ← the third peg</source>
        <translation>via ← 第三根柱子</translation>
    </message>
    <message>
        <source>move a disc: {src} → {dst}</source>
        <translation>移动一个盘：{src} → {dst}</translation>
    </message>
    <message>
        <source>via ← the first spare peg</source>
        <translation>via ← 第一根备用柱</translation>
    </message>
    <message>
        <source>The map is for 3 pegs, with one disc of each size.</source>
        <translation>状态图只适用于 3 根柱子、每种大小一个圆盘的情形。</translation>
    </message>
    <message>
        <source>tower of {count:,}: {way}</source>
        <translation>{count:,} 层塔：{way}</translation>
    </message>
    <message>
        <source>move disc {disc}: {way}</source>
        <translation>移 {disc} 号盘：{way}</translation>
    </message>
    <message>
        <source>the {count:,}-disc tower from {src} to {dst}</source>
        <translation>{count:,} 层的塔从 {src} 移到 {dst}</translation>
    </message>
    <message>
        <source>Back over {tower}</source>
        <translation>退回：{tower}</translation>
    </message>
    <message>
        <source>Moves {first}–{last}: {tower}</source>
        <translation>第 {first}–{last} 步：{tower}</translation>
    </message>
    <message>
        <source>Now move {what}</source>
        <translation>现在把 {what}</translation>
    </message>
    <message>
        <source>the only other legal move</source>
        <translation>走另外唯一合法的一步</translation>
    </message>
    <message>
        <source>disc 1 goes clockwise</source>
        <translation>1 号盘顺时针走一格</translation>
    </message>
    <message>
        <source>disc 1 goes against the arrow</source>
        <translation>1 号盘走反了方向</translation>
    </message>
    <message>
        <source>Every call has returned.</source>
        <translation>所有调用都已返回。</translation>
    </message>
    <message>
        <source>No call is running: these moves were made by hand, listed, or found by a search.</source>
        <translation>没有正在运行的调用：这些步骤是手动走的、从列表读入的，或是搜索得到的。</translation>
    </message>
    <message>
        <source>This would give the answer away. Reveal it first.</source>
        <translation>揭晓答案后才能查看。</translation>
    </message>
    <message>
        <source>1. Move disc 1 one peg clockwise.</source>
        <translation>1. 把 1 号盘顺时针移一格。</translation>
    </message>
    <message>
        <source>2. Make the only other legal move.</source>
        <translation>2. 不动 1 号盘，走唯一合法的一步。</translation>
    </message>
    <message>
        <source>This rule moves a whole tower by the classic rules on 3 pegs.</source>
        <translation>这条法则只适用于在 3 根柱子上按经典规则移动整座塔。</translation>
    </message>
    <message>
        <source>The moves have left the rule. Undo to rejoin it.</source>
        <translation>走法已偏离这条法则，撤销即可回来。</translation>
    </message>
    <message>
        <source>Take turns. The lit rule comes next:</source>
        <translation>轮流做这两件事，亮着的是下一步：</translation>
    </message>
    <message>
        <source>{discs}: odd, so clockwise is
{way}</source>
        <translation>{discs}，是奇数，顺时针为
{way}</translation>
    </message>
    <message>
        <source>{discs}: even, so clockwise is
{way}</source>
        <translation>{discs}，是偶数，顺时针为
{way}</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Open calls</source>
        <translation>正在运行的调用</translation>
    </message>
    <message>
        <source>Calls around the next move</source>
        <translation>下一步所在的各层调用</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>未交</translation>
    </message>
    <message>
        <source>whose?</source>
        <translation>待认领</translation>
    </message>
    <message>
        <source>{score} late</source>
        <translation>{score} 迟交</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
    <message>
        <source>Language, base case and copying</source>
        <translation>语言、递归出口与复制</translation>
    </message>
    <message>
        <source>Base case: n == {base}</source>
        <translation>递归出口：n == {base}</translation>
    </message>
    <message>
        <source>Copy the program</source>
        <translation>复制完整程序</translation>
    </message>
    <message>
        <source>The program is on the clipboard</source>
        <translation>程序已复制到剪贴板</translation>
    </message>
    <message>
        <source>Step into</source>
        <translation>进入</translation>
    </message>
    <message>
        <source>Step over</source>
        <translation>跨过</translation>
    </message>
    <message>
        <source>Step out</source>
        <translation>跳出</translation>
    </message>
    <message>
        <source>These rules have no recursion to show: their moves are found by a search.</source>
        <translation>这套规则的走法是搜索出来的，没有递归过程可看。</translation>
    </message>
    <message>
        <source>The code does not make these moves. Step by move, or choose the standard solution</source>
        <translation>这些步骤不是这段代码走出来的。请改为“按步”，或选择标准解法</translation>
    </message>
    <message>
        <source>That is more than {most:,} blocks. Choose a shorter range</source>
        <translation>超过了 {most:,} 块。请缩小范围</translation>
    </message>
    <message>
        <source>This would give the next move away.</source>
        <translation>这里会透露下一步的走法。</translation>
    </message>
    <message>
        <source>row {row}, peg {peg}</source>
        <translation>第 {row} 行 {peg} 柱</translation>
    </message>
    <message>
        <source>Too wide to show here. Copy it to see it all.</source>
        <translation>太宽了，这里放不下。复制后可以看到全图。</translation>
    </message>
    <message>
        <source>Disc widths</source>
        <translation>圆盘宽度</translation>
    </message>
    <message>
        <source>Text picture</source>
        <translation>字符画</translation>
    </message>
    <message>
        <source>Copy the grid</source>
        <translation>复制数表</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>复制字符画</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长曲线</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性坐标</translation>
    </message>
    <message>
        <source>Logarithmic</source>
        <translation>对数坐标</translation>
    </message>
    <message>
        <source>Édouard Lucas published the puzzle in 1883 with a legend: in a temple at Benares, priests are moving 64 golden discs. When they finish, the world will end.</source>
        <translation>1883 年，爱德华·卢卡斯发表这个游戏时讲了一个传说：在贝拿勒斯的神庙里，僧侣们正在搬动 64 个金盘；搬完的那一天，世界就将终结。</translation>
    </message>
    <message>
        <source>Put one grain of wheat on a chessboard&apos;s first square, and double it on each square after. The total is the same number:
1 + 2 + 4 + … + 2⁶³</source>
        <translation>在国际象棋棋盘的第一格放一粒麦子，以后每格加倍。麦粒总数正好也是这个数：
1 + 2 + 4 + … + 2⁶³</translation>
    </message>
    <message>
        <source>The legend</source>
        <translation>传说</translation>
    </message>
    <message>
        <source>Set up the 64 golden discs</source>
        <translation>摆上 64 个金盘</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>状态图</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>The map zooms no further.</source>
        <translation>不能再缩放了。</translation>
    </message>
    <message>
        <source>shortest path</source>
        <translation>最短路径</translation>
    </message>
    <message>
        <source>moves so far</source>
        <translation>已走的路</translation>
    </message>
    <message>
        <source>Park some discs, move the rest with one peg fewer, then fetch them back. Tap a row to watch.</source>
        <translation>先暂存一些小盘，少用一根柱子移走其余的盘，再把小盘搬回来。点一行即可观看。</translation>
    </message>
    <message>
        <source>Parked</source>
        <translation>暂存个数</translation>
    </message>
    <message>
        <source>Park + rest + fetch</source>
        <translation>暂存 + 其余 + 搬回</translation>
    </message>
    <message>
        <source>Table of counts</source>
        <translation>步数表</translation>
    </message>
    <message>
        <source>Next cell</source>
        <translation>下一格</translation>
    </message>
    <message>
        <source>Fill it in</source>
        <translation>自动填表</translation>
    </message>
    <message>
        <source>Parking discs is a method for the classic rules.</source>
        <translation>暂存圆盘的方法只适用于经典规则。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Lowest: {moves}</source>
        <translation>最低点：{moves}</translation>
    </message>
    <message>
        <source>Total moves, by discs parked</source>
        <translation>暂放几个圆盘，总步数是多少</translation>
    </message>
    <message>
        <source>There is a choice only with 4 or more pegs and 2 or more discs.</source>
        <translation>至少有 4 根柱子、2 个圆盘时，才需要选择暂存几个。</translation>
    </message>
    <message>
        <source>{count} ★ best</source>
        <translation>{count} ★ 最优</translation>
    </message>
    <message>
        <source>Best to park: {numbers}</source>
        <translation>最优暂存个数：{numbers}</translation>
    </message>
    <message>
        <source>The line before</source>
        <translation>上一行</translation>
    </message>
    <message>
        <source>The next line</source>
        <translation>下一行</translation>
    </message>
    <message>
        <source>2ⁿ − 1 is for the classic rules.</source>
        <translation>2ⁿ − 1 只适用于经典规则。</translation>
    </message>
    <message>
        <source>This is the last line.</source>
        <translation>这是最后一行。</translation>
    </message>
    <message>
        <source>2ⁿ − 1 is for the classic rules. The overview shows the recurrence for these.</source>
        <translation>2ⁿ − 1 只适用于经典规则。当前规则的递推式见“概览”。</translation>
    </message>
    <message>
        <source>Moves per disc</source>
        <translation>各盘次数</translation>
    </message>
    <message>
        <source>The step in binary</source>
        <translation>步数的二进制</translation>
    </message>
    <message>
        <source>Binary names the disc only in the standard solution on 3 pegs, by the classic rules.</source>
        <translation>只有在 3 根柱子、经典规则的标准解法中，二进制才能指出该移哪个盘。</translation>
    </message>
    <message>
        <source>In binary, the step&apos;s last 1 names the disc</source>
        <translation>步数写成二进制，最右边的 1 指出移动的盘</translation>
    </message>
    <message>
        <source>A lesson has 1 to {most:,} pages</source>
        <translation>一节课应有 1 到 {most:,} 页</translation>
    </message>
    <message>
        <source>An answer needs a question</source>
        <translation>有答案就要有问题</translation>
    </message>
    <message>
        <source>Give the answer before the other right answers</source>
        <translation>请先填写答案，再填写其他正确答案</translation>
    </message>
    <message>
        <source>A page with a program has no moves of its own to make, judge or play</source>
        <translation>编程页不能同时设置动手任务、判断题或播放</translation>
    </message>
    <message>
        <source>A page with no tower has no task, and no moves to judge or play</source>
        <translation>不显示塔的页面不能有任务，也不能有待判断或播放的步骤</translation>
    </message>
    <message>
        <source>A picture is a PNG or JPEG file of at most {most:,} bytes</source>
        <translation>图片应为 PNG 或 JPEG 文件，最大 {most:,} 字节</translation>
    </message>
    <message>
        <source>A page has at most {most} formulas to try</source>
        <translation>一页最多试 {most} 个公式</translation>
    </message>
    <message>
        <source>This task needs a program to begin with</source>
        <translation>这种任务需要一段起始代码</translation>
    </message>
    <message>
        <source>A function to arrange has 2 to {most} lines</source>
        <translation>用来排序的函数应有 2 到 {most} 行</translation>
    </message>
    <message>
        <source>A gap must be inside the function that calls itself</source>
        <translation>填空处必须在递归函数内部</translation>
    </message>
    <message>
        <source>A question has at most {most} choices</source>
        <translation>一个问题最多有 {most} 个选项</translation>
    </message>
    <message>
        <source>A question has at most {most} other accepted answers</source>
        <translation>一个问题最多可以另设 {most} 个正确答案</translation>
    </message>
    <message>
        <source>“{typed}” is too long: the most is {most:,} characters</source>
        <translation>“{typed}”太长了：最多 {most:,} 个字符</translation>
    </message>
    <message>
        <source>The answer must be one of the choices</source>
        <translation>答案必须是其中一个选项</translation>
    </message>
    <message>
        <source>Forward can&apos;t play up to a step before the page&apos;s own</source>
        <translation>“播放到”的步数不能小于本页的起始步数</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>找不到这个文件或文件夹</translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>the disk is read-only</source>
        <translation>磁盘是只读的</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>it is open in another program. Close it there and try again</source>
        <translation>文件正被另一个程序占用，请先在那里关闭它再试</translation>
    </message>
    <message>
        <source>It is larger than the limit of {most} MiB</source>
        <translation>大小超过了 {most} MiB 的上限</translation>
    </message>
    <message>
        <source>It is not a text file</source>
        <translation>这不是文本文件</translation>
    </message>
    <message>
        <source>It is not a text file in UTF-8, UTF-16, GBK or Windows-1252. If it is text, save it as UTF-8</source>
        <translation>它不是 UTF-8、UTF-16、GBK 或 Windows-1252 编码的文本文件。如果确实是文本，请另存为 UTF-8</translation>
    </message>
    <message>
        <source>It can&apos;t be read: {cause}</source>
        <translation>无法读取：{cause}</translation>
    </message>
    <message>
        <source>“{name}” can&apos;t be written: {cause}</source>
        <translation>无法写入“{name}”：{cause}</translation>
    </message>
    <message>
        <source>A spreadsheet has rounded the number of {name} to {number}. Open the Excel file itself</source>
        <translation>{name} 的学号已被电子表格舍入成 {number}。请直接打开原来的 Excel 文件</translation>
    </message>
    <message>
        <source>A class list has at most {most:,} names</source>
        <translation>班级名单最多有 {most:,} 人</translation>
    </message>
    <message>
        <source>No names were found in it. Put one student on each line, or head a column “Name”</source>
        <translation>其中没有找到姓名。请每行写一位学生，或把一列的标题设为“姓名”</translation>
    </message>
    <message>
        <source>A quotation mark in it is never closed</source>
        <translation>其中有一个引号没有配对</translation>
    </message>
    <message>
        <source>It is damaged, has a password, or is no spreadsheet. Paste the names instead</source>
        <translation>它已损坏、设有密码，或者不是电子表格。请改为粘贴姓名</translation>
    </message>
    <message>
        <source>“{name}” can&apos;t be opened. {cause}</source>
        <translation>无法打开“{name}”。{cause}</translation>
    </message>
    <message>
        <source>Line {line} has a key or a number that is far too long</source>
        <translation>第 {line} 行的键名或数字太长了</translation>
    </message>
    <message>
        <source>Line {line} is not valid TOML ({detail})</source>
        <translation>第 {line} 行不符合 TOML 语法（{detail}）</translation>
    </message>
    <message>
        <source>The top of the file</source>
        <translation>文件开头</translation>
    </message>
    <message>
        <source>“{name}” is not UTF-8, so it was read as {encoding}. If any letters look wrong, open it in a text editor and save it with the encoding UTF-8.</source>
        <translation>“{name}”不是 UTF-8 编码，已按 {encoding} 读取。如有乱码，请用文本编辑器打开它，另存为 UTF-8 编码。</translation>
    </message>
    <message>
        <source>It is not a lesson or a saved game: those begin with “format = {version}”</source>
        <translation>这不是课程或存档：它们以“format = {version}”开头</translation>
    </message>
    <message>
        <source>It has format {version}, from a newer Hanoi Classroom. This one reads up to {most}</source>
        <translation>文件的格式版本是 {version}，来自更新的汉诺塔课堂；当前程序最高支持版本 {most}</translation>
    </message>
    <message>
        <source>“{name}” holds a lesson or saved work, so it is not replaced. Give the students&apos; copy another name</source>
        <translation>“{name}”里是课程或已保存的记录，不能覆盖。请给学生版换一个文件名</translation>
    </message>
    <message>
        <source>up to 32 small letters and digits are expected here</source>
        <translation>这里应是不超过 32 个小写字母或数字</translation>
    </message>
    <message>
        <source>the picture is damaged</source>
        <translation>图片已损坏</translation>
    </message>
    <message>
        <source>Page {number}</source>
        <translation>第 {number} 页</translation>
    </message>
    <message>
        <source>“{typed}” is not a stroke such as “red 100,250 900,250”</source>
        <translation>“{typed}”不是笔迹，应写成“red 100,250 900,250”的形式</translation>
    </message>
    <message>
        <source>page {number} is listed twice</source>
        <translation>第 {number} 页出现了两次</translation>
    </message>
    <message>
        <source>a page holds up to {most:,} points of ink</source>
        <translation>一页的笔迹最多有 {most:,} 个点</translation>
    </message>
    <message>
        <source>The progress on page {number}</source>
        <translation>第 {number} 页的学习记录</translation>
    </message>
    <message>
        <source>move {number:,} is not legal</source>
        <translation>第 {number:,} 步不符合规则</translation>
    </message>
    <message>
        <source>A move is two different peg letters, such as AC, not “{typed}”</source>
        <translation>一步要写成两个不同的柱子字母（如 AC），不能是“{typed}”</translation>
    </message>
    <message>
        <source>Teacher&apos;s notes</source>
        <translation>教师备注</translation>
    </message>
    <message>
        <source>Forward in the lesson</source>
        <translation>课程前进</translation>
    </message>
    <message>
        <source>Back in the lesson</source>
        <translation>课程后退</translation>
    </message>
    <message>
        <source>No lesson is open.</source>
        <translation>还没有打开课程。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>New lesson…</source>
        <translation>新建课程…</translation>
    </message>
    <message>
        <source>Add this board as a page…</source>
        <translation>把当前盘面添加为一页…</translation>
    </message>
    <message>
        <source>Edit the lesson…</source>
        <translation>编辑课程…</translation>
    </message>
    <message>
        <source>Mark a class…</source>
        <translation>批改全班作业…</translation>
    </message>
    <message>
        <source>Students on this computer…</source>
        <translation>本机上的学生…</translation>
    </message>
    <message>
        <source>There are no notes here.</source>
        <translation>这里没有备注。</translation>
    </message>
    <message>
        <source>Close the lesson</source>
        <translation>关闭课程</translation>
    </message>
    <message>
        <source>Class results</source>
        <translation>全班成绩</translation>
    </message>
    <message>
        <source>Hide answers</source>
        <translation>隐藏答案</translation>
    </message>
    <message>
        <source>Reveal the next answer</source>
        <translation>揭晓下一个答案</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>A program&apos;s output</source>
        <translation>程序输出</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Restore unsaved work…</source>
        <translation>恢复未保存的内容…</translation>
    </message>
    <message>
        <source>There is none.</source>
        <translation>目前没有。</translation>
    </message>
    <message>
        <source>my work</source>
        <translation>我的存档</translation>
    </message>
    <message>
        <source>Your work is not saved, and no spare copy of it can be kept on this computer. Save it first?</source>
        <translation>当前内容还没有保存，这台电脑上也无法自动备份。要先保存吗？</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>文件已被改动</translation>
    </message>
    <message>
        <source>“{name}” was changed by another window or program after you opened it. Replacing it loses those changes.</source>
        <translation>你打开“{name}”之后，另一个窗口或程序改动了它。如果覆盖，那些改动就会丢失。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>放映</translation>
    </message>
    <message>
        <source>Present, or stop</source>
        <translation>开始或退出放映</translation>
    </message>
    <message>
        <source>Put a disc back, or stop presenting</source>
        <translation>放回圆盘，或退出放映</translation>
    </message>
    <message>
        <source>Opening the challenges</source>
        <translation>正在打开关卡</translation>
    </message>
    <message>
        <source>Set up my clicker</source>
        <translation>设置翻页笔</translation>
    </message>
    <message>
        <source>Blank the screen</source>
        <translation>黑屏</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forget my clicker</source>
        <translation>清除翻页笔设置</translation>
    </message>
    <message>
        <source>No clicker is set up.</source>
        <translation>还没有设置过翻页笔。</translation>
    </message>
    <message>
        <source>Not started</source>
        <translation>未开始</translation>
    </message>
    <message>
        <source>Being judged…</source>
        <translation>正在评判…</translation>
    </message>
    <message>
        <source>Not marked yet</source>
        <translation>尚未批改</translation>
    </message>
    <message>
        <source>Not done</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Partly done</source>
        <translation>部分完成</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Stopped after {moves}, short of the goal</source>
        <translation>走了 {moves}就停下了，还没到目标</translation>
    </message>
    <message>
        <source>Solved in {moves}, the fewest</source>
        <translation>用 {moves}完成，步数最少</translation>
    </message>
    <message>
        <source>Solved in {moves}, but the page asks for the fewest: {minimum:,}</source>
        <translation>用 {moves}完成，但本页要求最少步数：{minimum:,} 步</translation>
    </message>
    <message>
        <source>Solved in {moves}; the minimum is {minimum:,}</source>
        <translation>用 {moves}完成；最少要 {minimum:,} 步</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>，然后是 </translation>
    </message>
    <message>
        <source>★ fewest moves, or right at the first try    ✓ done</source>
        <translation>★ 步数最少或一次答对    ✓ 已完成</translation>
    </message>
    <message>
        <source>✗ not done    ? for you to mark    · not started</source>
        <translation>✗ 未完成    ? 请你批改    · 未开始</translation>
    </message>
    <message>
        <source>Answered: {answers}</source>
        <translation>回答：{answers}</translation>
    </message>
    <message>
        <source>Answered: {answers} (right at try {number})</source>
        <translation>回答：{answers}（第 {number} 次答对）</translation>
    </message>
    <message>
        <source>Moved {discs} in {count} steps</source>
        <translation>用 {count} 步移完了{discs}</translation>
    </message>
    <message>
        <source>Three steps are enough for the whole tower</source>
        <translation>整座塔只需三步</translation>
    </message>
    <message>
        <source>{right} of {all} right at the first try</source>
        <translation>{all} 题中有 {right} 题一次答对</translation>
    </message>
    <message>
        <source>Stopped after {count}</source>
        <translation>做了 {count} 题就停下了</translation>
    </message>
    <message>
        <source>Chose: {choice}. {reply}</source>
        <translation>选了：{choice}。{reply}</translation>
    </message>
    <message>
        <source>Some of these work and some do not, so the app can&apos;t tell which was meant</source>
        <translation>这些文件有的正确、有的不正确，无法判断以哪个为准</translation>
    </message>
    <message>
        <source>The hand-in</source>
        <translation>交上来的作业</translation>
    </message>
    <message>
        <source>An earlier version worked</source>
        <translation>之前有一个版本是对的</translation>
    </message>
    <message>
        <source>There is work from before this page was changed. It is not marked</source>
        <translation>本页修改之前做过的内容还在，但没有计分</translation>
    </message>
    <message>
        <source>Move {number:,}: {move}</source>
        <translation>第 {number:,} 步：{move}</translation>
    </message>
    <message>
        <source>This is the first move that is on no shortest way</source>
        <translation>从这一步起，就不是最短的走法了</translation>
    </message>
    <message>
        <source>Work that may be theirs is not matched yet</source>
        <translation>有一份可能是该生的作业尚未认领</translation>
    </message>
    <message>
        <source>Nothing handed in</source>
        <translation>未交作业</translation>
    </message>
    <message>
        <source>Not matched to the class list</source>
        <translation>与班级名单对不上</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>迟交</translation>
    </message>
    <message>
        <source>Handed in</source>
        <translation>已交</translation>
    </message>
    <message>
        <source>{count} of {all} handed in</source>
        <translation>已交 {count} / {all} 人</translation>
    </message>
    <message>
        <source>{handed_in}, mean {mean}</source>
        <translation>{handed_in}，平均 {mean}</translation>
    </message>
    <message>
        <source>Press the clicker&apos;s forward button.</source>
        <translation>请按翻页笔的“下一页”键。</translation>
    </message>
    <message>
        <source>Now press its back button.</source>
        <translation>再按“上一页”键。</translation>
    </message>
    <message>
        <source>Now its button for a blank screen, or Done if it has none.</source>
        <translation>再按黑屏键；没有这个键就点“完成”。</translation>
    </message>
    <message>
        <source>That is all. Press Done, or forward.</source>
        <translation>设置好了。点“完成”或按“下一页”键即可。</translation>
    </message>
    <message>
        <source>Press forward and back on the clicker first.</source>
        <translation>请先按翻页笔的前进键和后退键。</translation>
    </message>
    <message>
        <source>That button is taken. Press another.</source>
        <translation>这个键已经用过了，请按另一个。</translation>
    </message>
    <message>
        <source>Save a picture of the screen…</source>
        <translation>保存屏幕截图…</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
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
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>大</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>特大</translation>
    </message>
    <message>
        <source>Set up my clicker…</source>
        <translation>设置翻页笔…</translation>
    </message>
    <message>
        <source>Number pad with a mouse too</source>
        <translation>用鼠标时也显示数字键盘</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音效</translation>
    </message>
    <message>
        <source>The B key blanks the screen</source>
        <translation>按 B 键黑屏</translation>
    </message>
    <message>
        <source>Opening “{name}”</source>
        <translation>正在打开“{name}”</translation>
    </message>
    <message>
        <source>Opening the lesson</source>
        <translation>正在打开课程</translation>
    </message>
    <message>
        <source>Saved as “{name}”</source>
        <translation>已保存为“{name}”</translation>
    </message>
    <message>
        <source>No spare copy of your work can be kept on this computer. Save it with Ctrl+S.</source>
        <translation>这台电脑上无法自动备份，请按 Ctrl+S 保存。</translation>
    </message>
    <message>
        <source>Restoring the unsaved work</source>
        <translation>正在恢复未保存的内容</translation>
    </message>
    <message>
        <source>{problem}

It is no longer offered. It is kept as {path}</source>
        <translation>{problem}

以后不再提示恢复它。文件保留在 {path}</translation>
    </message>
    <message>
        <source>A copy of unsaved work can&apos;t be read. It is kept as {path}</source>
        <translation>有一份备份无法读取，文件保留在 {path}</translation>
    </message>
    <message>
        <source>Edit the lesson</source>
        <translation>编辑课程</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>The lesson&apos;s name</source>
        <translation>课程名称</translation>
    </message>
    <message>
        <source>Save for students…</source>
        <translation>另存为学生版…</translation>
    </message>
    <message>
        <source>Bring the page back</source>
        <translation>找回删除的页面</translation>
    </message>
    <message>
        <source>Save the lesson…</source>
        <translation>保存课程…</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>New page</source>
        <translation>新建一页</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>文字</translation>
    </message>
    <message>
        <source>Play and reveal</source>
        <translation>演示与揭晓</translation>
    </message>
    <message>
        <source>This is the first page.</source>
        <translation>已经是第一页了。</translation>
    </message>
    <message>
        <source>This is the last page.</source>
        <translation>已经是最后一页了。</translation>
    </message>
    <message>
        <source>A lesson needs a page.</source>
        <translation>课程至少要有一页。</translation>
    </message>
    <message>
        <source>No task</source>
        <translation>无任务</translation>
    </message>
    <message>
        <source>Reach the goal</source>
        <translation>到达目标</translation>
    </message>
    <message>
        <source>Use the fewest moves</source>
        <translation>用最少步数完成</translation>
    </message>
    <message>
        <source>Write a program that counts</source>
        <translation>编写计算步数的程序</translation>
    </message>
    <message>
        <source>Task: read the number of discs, and print the fewest moves</source>
        <translation>任务：读入圆盘数，输出最少步数</translation>
    </message>
    <message>
        <source>Find the bug in a program</source>
        <translation>找出程序里的错</translation>
    </message>
    <message>
        <source>Plan it in three steps</source>
        <translation>用三步做计划</translation>
    </message>
    <message>
        <source>Task: solve it in three steps, with a friend&apos;s help</source>
        <translation>任务：在朋友的帮助下，三步完成</translation>
    </message>
    <message>
        <source>Put a program&apos;s lines in order</source>
        <translation>给程序的各行排序</translation>
    </message>
    <message>
        <source>Task: put the lines in order, and run it</source>
        <translation>任务：排好各行的顺序，然后运行</translation>
    </message>
    <message>
        <source>Predict what the code does next</source>
        <translation>预测代码的下一步</translation>
    </message>
    <message>
        <source>Task: say what happens next</source>
        <translation>任务：说出接下来会发生什么</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>打印这一页</translation>
    </message>
    <message>
        <source>Left out: it tells an answer</source>
        <translation>不打印：会透露答案</translation>
    </message>
    <message>
        <source>The tower</source>
        <translation>塔</translation>
    </message>
    <message>
        <source>No tower</source>
        <translation>不显示塔</translation>
    </message>
    <message>
        <source>A picture…</source>
        <translation>一张图片…</translation>
    </message>
    <message>
        <source>Beside the words</source>
        <translation>文字旁边</translation>
    </message>
    <message>
        <source>On the handout</source>
        <translation>学习单</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Write or mend a program</source>
        <translation>编写或修改程序</translation>
    </message>
    <message>
        <source>Such as AC (optional)</source>
        <translation>如 AC（可不填）</translation>
    </message>
    <message>
        <source>Empty: you mark it</source>
        <translation>留空则由你批改</translation>
    </message>
    <message>
        <source>Other right answers, split by ;</source>
        <translation>其他正确答案，用分号隔开</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可不填</translation>
    </message>
    <message>
        <source>Choice {number}</source>
        <translation>选项 {number}</translation>
    </message>
    <message>
        <source>First code</source>
        <translation>初始代码</translation>
    </message>
    <message>
        <source>Move to judge</source>
        <translation>请学生判断的一步</translation>
    </message>
    <message>
        <source>A step for each press</source>
        <translation>按一次走一步</translation>
    </message>
    <message>
        <source>In one go</source>
        <translation>一次走完</translation>
    </message>
    <message>
        <source>Play to step</source>
        <translation>播放到</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Revealed by forward</source>
        <translation>按“前进”揭晓</translation>
    </message>
    <message>
        <source>Revealed row by row</source>
        <translation>逐行揭晓</translation>
    </message>
    <message>
        <source>No pattern</source>
        <translation>不显示规律</translation>
    </message>
    <message>
        <source>Then the arrows</source>
        <translation>再画出箭头</translation>
    </message>
    <message>
        <source>Then the + 1 column</source>
        <translation>再添“加 1”一列</translation>
    </message>
    <message>
        <source>Then arrows and + 1</source>
        <translation>再画箭头、添“加 1”</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Other counts</source>
        <translation>其他步数</translation>
    </message>
    <message>
        <source>Split by ; (optional)</source>
        <translation>用分号隔开（可不填）</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>So many are enough</source>
        <translation>这么多步就够了</translation>
    </message>
    <message>
        <source>Fewer can&apos;t do it</source>
        <translation>再少就不行</translation>
    </message>
    <message>
        <source>From there to the formula</source>
        <translation>由此得到公式</translation>
    </message>
    <message>
        <source>Formulas to try</source>
        <translation>要试的公式</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Save for students</source>
        <translation>保存学生版</translation>
    </message>
    <message>
        <source>{name} for students</source>
        <translation>{name}（学生版）</translation>
    </message>
    <message>
        <source>Allowed, and counted</source>
        <translation>允许，并记次数</translation>
    </message>
    <message>
        <source>Not allowed</source>
        <translation>不允许</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Keep the key</source>
        <translation>保存答案</translation>
    </message>
    <message>
        <source>A quiz holds no answers, so you need this lesson to mark it. Save it out of students&apos; reach.</source>
        <translation>测验里不含答案，批改时要用到这节课。请把它保存在学生看不到的地方。</translation>
    </message>
    <message>
        <source>The copy has none of your notes. Each student works alone in it, and hands in a file for you to mark.</source>
        <translation>学生版不含你的备注。学生各自完成后交回文件，由你批改。</translation>
    </message>
    <message>
        <source>Shown when a student asks</source>
        <translation>学生可以查看</translation>
    </message>
    <message>
        <source>Practice: it says right or not yet</source>
        <translation>练习：会告诉学生对错</translation>
    </message>
    <message>
        <source>Quiz: it holds no key and gives no marks</source>
        <translation>测验：不含答案，也不显示对错</translation>
    </message>
    <message>
        <source>Kind of copy</source>
        <translation>作业类型</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Answers and solutions</source>
        <translation>答案和解法</translation>
    </message>
    <message>
        <source>A quiz gives no help.</source>
        <translation>测验不提供帮助。</translation>
    </message>
    <message>
        <source>{name} quiz</source>
        <translation>{name}（测验）</translation>
    </message>
    <message>
        <source>Close again to drop this change.</source>
        <translation>再关闭一次将放弃这处修改。</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Lessons and saved games</source>
        <translation>课程和存档</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>位置：</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>文件类型：</translation>
    </message>
    <message>
        <source>Not yet. Try again</source>
        <translation>还不对，再想想</translation>
    </message>
    <message>
        <source>Right: {answer}</source>
        <translation>答对了：{answer}</translation>
    </message>
    <message>
        <source>Answer: {answer}</source>
        <translation>答案：{answer}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Student number</source>
        <translation>学号</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>满分</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Pages still to mark</source>
        <translation>待批页数</translation>
    </message>
    <message>
        <source>Changed since you marked it</source>
        <translation>批改后有改动</translation>
    </message>
    <message>
        <source>Page {number}: score out of {most}</source>
        <translation>第 {number} 页：得分（满分 {most}）</translation>
    </message>
    <message>
        <source>Page {number}: moves in the best solution</source>
        <translation>第 {number} 页：最好一次的步数</translation>
    </message>
    <message>
        <source>Page {number}: right at the first try</source>
        <translation>第 {number} 页：第一次就答对</translation>
    </message>
    <message>
        <source>Page {number}: result</source>
        <translation>第 {number} 页：情况</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>评语</translation>
    </message>
    <message>
        <source>Last handed in</source>
        <translation>最后提交时间</translation>
    </message>
    <message>
        <source>Mark book</source>
        <translation>成绩册</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>班级</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Move one top disc at a time, never onto a smaller one. {more}</source>
        <translation>每次只移最上面的一个圆盘，大盘不能压在小盘上。{more}</translation>
    </message>
    <message>
        <source>Move by move</source>
        <translation>分步图解</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>Record sheet</source>
        <translation>学习记录单</translation>
    </message>
    <message>
        <source>1. Write down your moves, such as A → C.</source>
        <translation>1. 写下你的每一步，例如 A → C。</translation>
    </message>
    <message>
        <source>1. Write down your first {count} moves, such as A → C.</source>
        <translation>1. 写下你的前 {count} 步，例如 A → C。</translation>
    </message>
    <message>
        <source>{moves} in all. Accept any legal solution that is as short.</source>
        <translation>共 {moves}。步数不多于此、符合规则的走法都算正确。</translation>
    </message>
    <message>
        <source>2. Find the fewest moves for each tower. What is the pattern?</source>
        <translation>2. 找出每座塔的最少步数。你发现了什么规律？</translation>
    </message>
    <message>
        <source>we know no formula</source>
        <translation>我们不知道公式</translation>
    </message>
    <message>
        <source>the differences are powers of 2</source>
        <translation>相邻两项的差都是 2 的幂</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>规律</translation>
    </message>
    <message>
        <source>3. From each position, build the tower on {peg} in the fewest moves.</source>
        <translation>3. 从下面每个局面出发，用最少的步数把塔叠到 {peg} 柱上。</translation>
    </message>
    <message>
        <source>3. From each position, reach the goal in the fewest moves.</source>
        <translation>3. 从下面每个局面出发，用最少的步数到达目标。</translation>
    </message>
    <message>
        <source>A first move</source>
        <translation>第一步可以是</translation>
    </message>
    <message>
        <source>Task: reach the goal yourself</source>
        <translation>任务：自己完成</translation>
    </message>
    <message>
        <source>Task: reach the goal in the fewest moves</source>
        <translation>任务：用最少的步数完成</translation>
    </message>
    <message>
        <source>The Tower of Hanoi</source>
        <translation>汉诺塔</translation>
    </message>
    <message>
        <source>Your answer: {answer}. You can change it</source>
        <translation>你的答案：{answer}。还可以修改</translation>
    </message>
    <message>
        <source>Type just the number</source>
        <translation>只输入数字就行</translation>
    </message>
    <message>
        <source>Type just the formula, using {letters}</source>
        <translation>请只输入公式，用字母 {letters}</translation>
    </message>
    <message>
        <source>That was the last one</source>
        <translation>这是最后一题</translation>
    </message>
    <message>
        <source>The app made some moves. Try it all by hand</source>
        <translation>有几步是程序走的，试试全部自己完成</translation>
    </message>
    <message>
        <source>Solved. Now try it in fewer moves</source>
        <translation>完成了！再试试用更少的步数</translation>
    </message>
    <message>
        <source>✓ Task done</source>
        <translation>✓ 任务完成</translation>
    </message>
    <message>
        <source>You reached the goal. Your best try counts</source>
        <translation>你完成了。成绩按最好的一次算</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Present on</source>
        <translation>放映到</translation>
    </message>
    <message>
        <source>Stepping</source>
        <translation>单步执行</translation>
    </message>
    <message>
        <source>Earlier attempts</source>
        <translation>之前的尝试</translation>
    </message>
    <message>
        <source>Teaching</source>
        <translation>教学</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>偏好设置</translation>
    </message>
    <message>
        <source>{question} Write each call, move and return that follows.</source>
        <translation>{question}请依次写出后面的每次调用、移动和返回。</translation>
    </message>
    <message>
        <source>Write the lines in the right order, and fill in any gaps.</source>
        <translation>按正确的顺序写出各行，有空的地方请填上。</translation>
    </message>
    <message>
        <source>Our best</source>
        <translation>最好成绩</translation>
    </message>
    <message>
        <source>We predict</source>
        <translation>我们的预测</translation>
    </message>
    <message>
        <source>Minimum + 1</source>
        <translation>最少步数 + 1</translation>
    </message>
    <message>
        <source>Add to class results</source>
        <translation>记入全班成绩</translation>
    </message>
    <message>
        <source>Type a whole number above 0</source>
        <translation>请输入大于 0 的整数</translation>
    </message>
    <message>
        <source>That number is too large</source>
        <translation>这个数太大了</translation>
    </message>
    <message>
        <source>Solve the puzzle wholly by hand first.</source>
        <translation>请先完全自己走完一局。</translation>
    </message>
    <message>
        <source>Reveal the minimums</source>
        <translation>揭晓最少步数</translation>
    </message>
    <message>
        <source>Hide the minimums</source>
        <translation>隐藏最少步数</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Best known</source>
        <translation>目前最好</translation>
    </message>
    <message>
        <source>The file has changed, and can&apos;t be read now</source>
        <translation>文件已改动，现在读不出步骤</translation>
    </message>
    <message>
        <source>The program&apos;s move {number:,} is not allowed</source>
        <translation>程序的第 {number:,} 步不符合规则</translation>
    </message>
    <message>
        <source>The program crashed here</source>
        <translation>程序在这里崩溃了</translation>
    </message>
    <message>
        <source>The program stops here</source>
        <translation>程序到这里就结束了</translation>
    </message>
    <message>
        <source>From move {number:,} on, the moves are not the program&apos;s</source>
        <translation>从第 {number:,} 步起，不是程序走的</translation>
    </message>
    <message>
        <source>The app has finished it</source>
        <translation>剩下的由本软件走完</translation>
    </message>
    <message>
        <source>Is this move allowed?</source>
        <translation>这一步可以这样走吗？</translation>
    </message>
    <message>
        <source>Yes, that move is allowed</source>
        <translation>可以，这一步符合规则</translation>
    </message>
    <message>
        <source>That is the last page. Hand in when you are ready</source>
        <translation>这是最后一页，做完就可以交作业了</translation>
    </message>
    <message>
        <source>That is the end of the lesson</source>
        <translation>这节课到这里就结束了</translation>
    </message>
    <message>
        <source>Line {line} has “{typed}” where a new line was meant</source>
        <translation>第 {line} 行本该换行的地方写成了“{typed}”</translation>
    </message>
    <message>
        <source>Line {line} looks like a damaged move: “{typed}”. Mend or delete it</source>
        <translation>第 {line} 行像是一条残缺的步骤：“{typed}”。请改正或删掉这一行</translation>
    </message>
    <message>
        <source>After line {line} it names more pegs or discs than a board has</source>
        <translation>第 {line} 行之后出现的柱子或圆盘太多了</translation>
    </message>
    <message>
        <source>Lines like {one} and lines like {two} could each be the moves</source>
        <translation>像第 {one} 行的和像第 {two} 行的，都可能是步骤</translation>
    </message>
    <message>
        <source>Line {line} has two kinds of moves. Print only one kind</source>
        <translation>第 {line} 行有两种写法的步骤，请只输出一种</translation>
    </message>
    <message>
        <source>lines like {line}</source>
        <translation>像第 {line} 行的是步骤</translation>
    </message>
    <message>
        <source>Lines {one} and {two} call the pegs by different names. Print one name for each peg</source>
        <translation>第 {one} 行和第 {two} 行对柱子的叫法不一样。每根柱子请只用一个名字</translation>
    </message>
    <message>
        <source>Line {line} does not name two pegs. Give the number of a line with a move</source>
        <translation>第 {line} 行没有写出两根柱子，请填一个有步骤的行号</translation>
    </message>
    <message>
        <source>It is not clear what the fields of line {line} are ({values})</source>
        <translation>看不出第 {line} 行的各个字段（{values}）是什么意思</translation>
    </message>
    <message>
        <source>Line {line} has {count} fields to name ({values})</source>
        <translation>第 {line} 行有 {count} 个字段需要指明（{values}）</translation>
    </message>
    <message>
        <source>The field for the disc must be a number</source>
        <translation>表示圆盘的字段必须是数字</translation>
    </message>
    <message>
        <source>from {src} to {dst}</source>
        <translation>从 {src} 移到 {dst}</translation>
    </message>
    <message>
        <source>Checking the moves</source>
        <translation>正在检查步骤</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} hints</source>
        <comment>{count:,} hint</comment>
        <translation>
            <numerusform>提示 {count:,} 次</numerusform>
        </translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>{cause}</source>
        <translation>{cause}</translation>
    </message>
    <message>
        <source>A size is written like 1280x720, not “{typed}”</source>
        <translation>尺寸要写成 1280x720 这样，不能是“{typed}”</translation>
    </message>
    <message>
        <source>The speed must be at least 0.25 moves a second, not “{typed}”</source>
        <translation>速度至少是每秒 0.25 步，不能是“{typed}”</translation>
    </message>
    <message>
        <source>That is over {most:,} slides. Have the long pages play in one go</source>
        <translation>幻灯片超过 {most:,} 张了。请把步数多的页改成一次播完</translation>
    </message>
    <message>
        <source>The file&apos;s ending must be one of {names}, not “{typed}”</source>
        <translation>文件扩展名必须是 {names}，不能是“{typed}”</translation>
    </message>
    <message>
        <source>The range ends before it begins</source>
        <translation>结束步不能早于起始步</translation>
    </message>
    <message>
        <source>The limit is {limit}. Choose a range of up to {most} moves, or a speed of {speed} or more</source>
        <translation>时长上限是 {limit}。请把范围缩小到 {most} 步以内，或把速度提高到 {speed} 以上</translation>
    </message>
    <message>
        <source>60 seconds</source>
        <translation>60 秒</translation>
    </message>
    <message>
        <source>30 minutes</source>
        <translation>30 分钟</translation>
    </message>
    <message>
        <source>That is {count} moves. Choose a range of up to {most:,}</source>
        <translation>共有 {count} 步，请把范围缩小到 {most:,} 步以内</translation>
    </message>
    <message>
        <source>This sheet needs a lesson to be open</source>
        <translation>要先打开一节课，才能生成这份文件</translation>
    </message>
    <message>
        <source>The size must be from {least} to {most}</source>
        <translation>尺寸必须在 {least} 到 {most} 之间</translation>
    </message>
    <message>
        <source>An MP4&apos;s width and height must be even numbers</source>
        <translation>MP4 的宽和高都必须是偶数</translation>
    </message>
    <message>
        <source>The export stopped before it was finished</source>
        <translation>导出意外中止了</translation>
    </message>
    <message>
        <source>Writing “{name}”</source>
        <translation>正在写入“{name}”</translation>
    </message>
    <message>
        <source>Something unexpected went wrong. Your work is still here, and you can go on.</source>
        <translation>程序遇到了意外错误。你的内容还在，可以继续使用。</translation>
    </message>
    <message>
        <source>{problem}

The details are in {path}</source>
        <translation>{problem}

详细信息见 {path}</translation>
    </message>
    <message>
        <source>Line {line} is program code. Run the program, and check what it prints</source>
        <translation>第 {line} 行是程序代码。请先运行程序，再检查它的输出</translation>
    </message>
    <message>
        <source>English</source>
        <translation>中文</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} pages</source>
        <comment>{count:,} page</comment>
        <translation>
            <numerusform>{count:,} 页</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} answers</source>
        <comment>{count:,} answer</comment>
        <translation>
            <numerusform>{count:,} 次作答</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{count:,} programs</source>
        <comment>{count:,} program</comment>
        <translation>
            <numerusform>{count:,} 个程序</numerusform>
        </translation>
    </message>
    <message>
        <source>class results</source>
        <translation>全班成绩</translation>
    </message>
    <message>
        <source>ink</source>
        <translation>笔迹</translation>
    </message>
    <message>
        <source>A game</source>
        <translation>一局游戏</translation>
    </message>
    <message>
        <source>A lesson with no name</source>
        <translation>未命名的课程</translation>
    </message>
    <message>
        <source>Your own arrows</source>
        <translation>自定箭头</translation>
    </message>
    <message>
        <source>There are no arrows, so no disc can move.</source>
        <translation>没有箭头，圆盘都不能移动。</translation>
    </message>
    <message>
        <source>A disc may move only along an arrow.</source>
        <translation>圆盘只能顺着箭头移动。</translation>
    </message>
    <message>
        <source>A disc may move only along an arrow: {arrows}.</source>
        <translation>圆盘只能顺着箭头移动：{arrows}。</translation>
    </message>
    <message>
        <source>The arrows name peg {peg}, but there are {pegs} pegs</source>
        <translation>箭头用到了 {peg} 柱，但只有 {pegs} 根柱子</translation>
    </message>
    <message>
        <source>An arrow is two different letters from A to {last}, as in AB,BC,CA, not “{typed}”</source>
        <translation>每个箭头写成 A 到 {last} 中两个不同的字母，如 AB,BC,CA，不能写成“{typed}”</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>B is the hub: every move goes to B or comes from B.</source>
        <translation>B 柱是中心：每一步都要移到 B 柱，或从 B 柱移出。</translation>
    </message>
    <message>
        <source>{src} and {dst} are not joined: go by way of the hub, B</source>
        <translation>{src} 和 {dst} 不相连，要先经过中心的 B 柱</translation>
    </message>
    <message>
        <source>Two colours</source>
        <translation>双色塔</translation>
    </message>
    <message>
        <source>The light tower and the dark one change places. Discs of the same size may lie on each other.</source>
        <translation>让浅色塔和深色塔互换位置。同样大的圆盘可以叠放。</translation>
    </message>
    <message>
        <source>On {pegs} pegs these rules have no formula: each count needs a search</source>
        <translation>这套规则在 {pegs} 根柱子上没有现成的公式，步数都要靠搜索得出</translation>
    </message>
    <message>
        <source>A dead end: the goal can&apos;t be reached from here</source>
        <translation>走进死路了：从这里到不了目标</translation>
    </message>
    <message>
        <source>A dead end: the goal can&apos;t be reached from here. Go back to before move {number}</source>
        <translation>走进死路了：从这里到不了目标。请退回到第 {number} 步之前</translation>
    </message>
    <message>
        <source>The tower is well built on {peg}, but the goal is {goal}</source>
        <translation>塔在 {peg} 柱上叠得很好，不过目标是 {goal} 柱</translation>
    </message>
    <message>
        <source>No game can have that count: this puzzle has no solution</source>
        <translation>这道题无解，不可能有这个成绩</translation>
    </message>
    <message>
        <source>No game is as short as {moves:,}. Count the moves again</source>
        <translation>{moves:,} 步不可能完成，请再数一遍</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Fewest moves: {count}</source>
        <translation>最少步数：{count}</translation>
    </message>
    <message>
        <source>Best known: {count}</source>
        <translation>目前最好（未证明）：{count}</translation>
    </message>
    <message>
        <source>Rules that we tried</source>
        <translation>我们试过的规则</translation>
    </message>
    <message>
        <source>Tap an arrow to allow or forbid that way.</source>
        <translation>点一下箭头，允许或禁止这个方向。</translation>
    </message>
    <message>
        <source>twice the parked tower (×2), and the rest with one peg fewer (+)</source>
        <translation>暂放的小塔走两趟（×2），其余的少用一根柱（+）</translation>
    </message>
    <message>
        <source>It is a saved game. Only a lesson can be given to students</source>
        <translation>这是保存的对局，只有课程才能布置给学生</translation>
    </message>
    <message>
        <source>It is already a copy for students. Make the copy from your own lesson</source>
        <translation>这已经是学生版了，请用你自己的原课程来生成</translation>
    </message>
    <message>
        <source>Page {number} sets a task that has no solution</source>
        <translation>第 {number} 页的任务无解</translation>
    </message>
    <message>
        <source>The folder “{name}” can&apos;t be found</source>
        <translation>找不到文件夹“{name}”</translation>
    </message>
    <message>
        <source>“{name}” holds no key. Choose the lesson that you made the students&apos; copy from</source>
        <translation>“{name}”里没有答案。请选择用来生成学生版的那个课程文件</translation>
    </message>
    <message>
        <source>It can&apos;t be found</source>
        <translation>找不到它</translation>
    </message>
    <message>
        <source>There are more than {most:,} files. Choose the folder of one class</source>
        <translation>文件超过 {most:,} 个，请只选一个班的文件夹</translation>
    </message>
    <message>
        <source>It is not a hand-in: no student&apos;s name is in it</source>
        <translation>这不是交上来的作业：里面没有学生姓名</translation>
    </message>
    <message>
        <source>The answer has been damaged. Make the students&apos; copy again</source>
        <translation>答案已损坏，请重新生成学生版</translation>
    </message>
    <message>
        <source>Some of your earlier work can&apos;t be read just now. It will come back as soon as it can be.</source>
        <translation>你以前的部分作答暂时读不出来，一旦能读取就会自动恢复。</translation>
    </message>
    <message>
        <source>Your earlier work can&apos;t be read. It is kept as {path}</source>
        <translation>读不出你以前的进度，原文件已保留为 {path}</translation>
    </message>
    <message>
        <source>Your work can&apos;t be kept on this computer. Hand it in before you leave.</source>
        <translation>这台电脑无法保存你的进度，离开前请先交作业。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>可以</translation>
    </message>
    <message>
        <source>No</source>
        <translation>不可以</translation>
    </message>
    <message numerus="yes">
        <source>{count} stars</source>
        <comment>{count} star</comment>
        <translation>
            <numerusform>{count} 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>{done} of {asked} done</source>
        <translation>已完成 {done} / {asked}</translation>
    </message>
    <message>
        <source>{done} of {asked} solved, {stars}</source>
        <translation>已完成 {done} / {asked}，{stars}</translation>
    </message>
    <message>
        <source>{points:g} of {most:g}</source>
        <translation>{points:g} / {most:g}</translation>
    </message>
    <message>
        <source>page {number}</source>
        <translation>第 {number} 页</translation>
    </message>
    <message>
        <source>Your teacher will mark {pages}</source>
        <translation>老师会批改{pages}</translation>
    </message>
    <message>
        <source>Solved in {moves}: {stars}</source>
        <translation>用 {moves}完成：{stars}</translation>
    </message>
    <message>
        <source>It can be done in fewer.</source>
        <translation>还可以用更少的步数。</translation>
    </message>
    <message>
        <source>Now try it with no hint.</source>
        <translation>再试试不用提示吧。</translation>
    </message>
    <message>
        <source>No move wasted!</source>
        <translation>一步都没浪费！</translation>
    </message>
    <message>
        <source>Your best so far!</source>
        <translation>这是你的最好成绩！</translation>
    </message>
    <message>
        <source>Your best is {moves}.</source>
        <translation>你的最好成绩是 {moves}。</translation>
    </message>
    <message>
        <source>A surprise</source>
        <translation>随机一关</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>Your plan</source>
        <translation>你的计划</translation>
    </message>
    <message>
        <source>Look inside</source>
        <translation>打开看看</translation>
    </message>
    <message>
        <source>Back to the larger tower</source>
        <translation>回到更大的塔</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Make it work for any tower</source>
        <translation>推广到任意盘数</translation>
    </message>
    <message>
        <source>Write it as code</source>
        <translation>写成代码</translation>
    </message>
    <message>
        <source>Your friend&apos;s plan</source>
        <translation>朋友的计划</translation>
    </message>
    <message>
        <source>Move {count} discs from {src} to {dst}</source>
        <translation>把 {count} 个圆盘从 {src} 移到 {dst}</translation>
    </message>
    <message>
        <source>This page needs the fewest moves.</source>
        <translation>这一页要求用最少的步数。</translation>
    </message>
    <message>
        <source>Not done yet: {moves} is not the fewest</source>
        <translation>还没完成：{moves}不是最少的</translation>
    </message>
    <message>
        <source>Look back at my moves</source>
        <translation>回看我的走法</translation>
    </message>
    <message>
        <source>Show me where I lost moves</source>
        <translation>看看哪里多走了</translation>
    </message>
    <message>
        <source>The review is open.</source>
        <translation>回顾已经打开了。</translation>
    </message>
    <message>
        <source>Not done yet</source>
        <translation>还没完成</translation>
    </message>
    <message>
        <source>You did it! {moves}</source>
        <translation>成功啦！{moves}</translation>
    </message>
    <message>
        <source>You did it!</source>
        <translation>成功啦！</translation>
    </message>
    <message>
        <source>Too many moves</source>
        <translation>步数多了</translation>
    </message>
    <message>
        <source>To read</source>
        <translation>阅读</translation>
    </message>
    <message>
        <source>To be marked</source>
        <translation>等老师批改</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ 已完成</translation>
    </message>
    <message>
        <source>A puzzle</source>
        <translation>一道题</translation>
    </message>
    <message>
        <source>A plan</source>
        <translation>做计划</translation>
    </message>
    <message>
        <source>What comes next?</source>
        <translation>下一步执行什么？</translation>
    </message>
    <message>
        <source>✓ It works</source>
        <translation>✓ 已通过</translation>
    </message>
    <message>
        <source>A program</source>
        <translation>编程题</translation>
    </message>
    <message>
        <source>✓ Answered</source>
        <translation>✓ 已答对</translation>
    </message>
    <message>
        <source>A question</source>
        <translation>问答题</translation>
    </message>
    <message>
        <source>Go!</source>
        <translation>开始！</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>闯关</translation>
    </message>
    <message>
        <source>Surprise me</source>
        <translation>随机来一关</translation>
    </message>
    <message>
        <source>Fill the class results</source>
        <translation>记入全班成绩</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Choose your own lesson, which has the right answers</source>
        <translation>请选择你自己的课程文件，正确答案在那里面</translation>
    </message>
    <message>
        <source>Nobody has moved a whole tower without a hint.</source>
        <translation>还没有人不用提示移完整座塔。</translation>
    </message>
    <message>
        <source>Reading {path}…</source>
        <translation>正在读取 {path}…</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>显示姓名</translation>
    </message>
    <message>
        <source>Hide names</source>
        <translation>隐藏姓名</translation>
    </message>
    <message>
        <source>Marked by “{name}”</source>
        <translation>按“{name}”批改</translation>
    </message>
    <message>
        <source>Use the window&apos;s board</source>
        <translation>使用窗口里的盘面</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Begins at step</source>
        <translation>起始步数</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Ages {ages}, {minutes} min</source>
        <translation>{ages} 岁，{minutes} 分钟</translation>
    </message>
    <message>
        <source>Your recent lessons</source>
        <translation>你最近的课程</translation>
    </message>
    <message>
        <source>The printer can&apos;t be reached, or its file can&apos;t be written</source>
        <translation>连不上打印机，或者无法写入要打印到的文件</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>This lesson&apos;s handout</source>
        <translation>本课的学习单</translation>
    </message>
    <message>
        <source>This lesson&apos;s answer key</source>
        <translation>本课的参考答案</translation>
    </message>
    <message>
        <source>A record sheet for this puzzle</source>
        <translation>这道题的学习记录单</translation>
    </message>
    <message>
        <source>The record sheet&apos;s answer key</source>
        <translation>学习记录单的参考答案</translation>
    </message>
    <message>
        <source>A picture of each move</source>
        <translation>每一步的图示</translation>
    </message>
    <message>
        <source>Reveal the answers to print the moves too.</source>
        <translation>揭晓答案后，还可以打印走法。</translation>
    </message>
    <message>
        <source>Printing</source>
        <translation>正在打印</translation>
    </message>
    <message>
        <source>Sent to the printer</source>
        <translation>已发送到打印机</translation>
    </message>
    <message>
        <source>The folder can&apos;t be opened</source>
        <translation>打不开这个文件夹</translation>
    </message>
    <message>
        <source>The folder has no files</source>
        <translation>文件夹里没有文件</translation>
    </message>
    <message>
        <source>the goal is “{name}”</source>
        <translation>目标是“{name}”</translation>
    </message>
    <message>
        <source>{names}</source>
        <translation>{names}</translation>
    </message>
    <message>
        <source>The order of the pegs ({names}) is not clear</source>
        <translation>看不出柱子（{names}）的先后顺序</translation>
    </message>
    <message>
        <source>{cause}. List their names from left to right</source>
        <translation>{cause}。请从左到右列出柱名</translation>
    </message>
    <message>
        <source>The first position, on line {line}, is not the start. Print the start, or give it</source>
        <translation>第 {line} 行的第一个局面不是起始局面。请输出起始局面，或在这里填写</translation>
    </message>
    <message>
        <source>The positions on lines {one} and {two} are not one move apart. Print the moves, or the pegs in the same order after every move</source>
        <translation>第 {one} 行和第 {two} 行的局面相差不止一步。请输出每一步，或在每步之后按同样的顺序输出各柱</translation>
    </message>
    <message>
        <source>It shows one position and no moves. Print each move, or the pegs after every move</source>
        <translation>只有一个局面，没有步骤。请输出每一步，或在每步之后输出各柱</translation>
    </message>
    <message>
        <source>It is empty. Run the program again, and save what it prints</source>
        <translation>内容是空的。请重新运行程序，并保存它的输出</translation>
    </message>
    <message>
        <source>No moves were found. Print each move with both of its pegs, as in: A -&gt; C</source>
        <translation>没有找到步骤。每一步请写出两根柱子，如：A -&gt; C</translation>
    </message>
    <message>
        <source>Line {line} holds more than one solution. Check each alone</source>
        <translation>第 {line} 行有不止一份解法，请分开检查</translation>
    </message>
    <message>
        <source>up to line {line}</source>
        <translation>读到第 {line} 行</translation>
    </message>
    <message>
        <source>from line {line}</source>
        <translation>从第 {line} 行读起</translation>
    </message>
    <message>
        <source>Another solution seems to begin after line {line}</source>
        <translation>第 {line} 行之后像是另一份解法</translation>
    </message>
    <message>
        <source>There are too few moves to tell whether line {line} is one. Delete the line, or try more discs</source>
        <translation>步数太少，看不出第 {line} 行是不是一步。请删掉这一行，或多用几个圆盘</translation>
    </message>
    <message>
        <source>It is not clear which of its pegs is the goal</source>
        <translation>看不出它的哪根柱子是目标</translation>
    </message>
    <message>
        <source>line {line} is a move</source>
        <translation>第 {line} 行是一步</translation>
    </message>
    <message>
        <source>On line {line}, a number seems to run into the first move. Put a new line between</source>
        <translation>第 {line} 行似乎有一个数字和第一步连在了一起。请在它们之间换行</translation>
    </message>
    <message>
        <source>There are too few moves to tell which numbers are the pegs. Print each move as in: A -&gt; C</source>
        <translation>步数太少，看不出哪些数字是柱子。请把每一步输出成这样：A -&gt; C</translation>
    </message>
    <message>
        <source>It calls the pegs by two sets of names. Print one name for each peg</source>
        <translation>柱子用了两套名字。每根柱子请只用一个名字</translation>
    </message>
    <message>
        <source>Line {line} may be a move, or the discs on a peg. Print each move as in: A -&gt; C</source>
        <translation>第 {line} 行可能是一步移动，也可能是某根柱子上的圆盘。请把每一步输出成这样：A -&gt; C</translation>
    </message>
    <message>
        <source>{cause}. If it is a move, add --like {line}</source>
        <translation>{cause}。如果它是一步移动，请加上 --like {line}</translation>
    </message>
    <message>
        <source>line {line} is not a move</source>
        <translation>第 {line} 行不是一步</translation>
    </message>
    <message>
        <source>The verdict depends on whether line {line} is a move</source>
        <translation>结果取决于第 {line} 行算不算一步</translation>
    </message>
    <message>
        <source>Its moves are legal, but its discs are not numbered 1, 2, 3 from the smallest</source>
        <translation>每一步都符合规则，但圆盘不是从最小的起按 1、2、3 编号的</translation>
    </message>
    <message>
        <source>{cause}. To ignore their numbers, give the fields as {fields}</source>
        <translation>{cause}。如果不管盘号，请把字段填成 {fields}</translation>
    </message>
    <message>
        <source>disc {disc} is the smallest</source>
        <translation>{disc} 号盘是最小的</translation>
    </message>
    <message>
        <source>the numbers are wrong</source>
        <translation>盘号写错了</translation>
    </message>
    <message>
        <source>Screen reader: the position</source>
        <translation>读屏：朗读盘面</translation>
    </message>
    <message>
        <source>Screen reader: the page and caption again</source>
        <translation>读屏：重读本页和说明</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>已选中</translation>
    </message>
    <message>
        <source>One disc needs no parking: k = 0</source>
        <translation>只有一个盘，不用暂存：k = 0</translation>
    </message>
    <message>
        <source>k = {k} costs least: 2 × {parked} + {rest} = {cost}</source>
        <translation>k = {k} 时步数最少：2 × {parked} + {rest} = {cost}</translation>
    </message>
    <message>
        <source>We chose k = {k}, which costs 2 × {parked} + {rest} = {cost}</source>
        <translation>我们选了 k = {k}，步数是 2 × {parked} + {rest} = {cost}</translation>
    </message>
    <message>
        <source>The stack is empty, so the loop ends</source>
        <translation>栈空了，循环结束</translation>
    </message>
    <message>
        <source>n is {n}: this is the base case</source>
        <translation>n 是 {n}：到了递归出口</translation>
    </message>
    <message>
        <source>n is {n}, so this is not the base case</source>
        <translation>n 是 {n}，还没到递归出口</translation>
    </message>
    <message>
        <source>The test is true</source>
        <translation>条件成立</translation>
    </message>
    <message>
        <source>The test is false</source>
        <translation>条件不成立</translation>
    </message>
    <message>
        <source>line</source>
        <translation>按行</translation>
    </message>
    <message>
        <source>move</source>
        <translation>按步</translation>
    </message>
    <message>
        <source>block</source>
        <translation>按块</translation>
    </message>
    <message>
        <source>line {line}</source>
        <translation>第 {line} 行</translation>
    </message>
    <message>
        <source>waits at line {line}</source>
        <translation>在第 {line} 行等待</translation>
    </message>
    <message>
        <source>returns</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>called</source>
        <translation>刚调用</translation>
    </message>
    <message>
        <source>at line {line}</source>
        <translation>运行到第 {line} 行</translation>
    </message>
    <message>
        <source>Thinks that a call never comes back</source>
        <translation>以为调用不会返回</translation>
    </message>
    <message>
        <source>Thinks that all calls share one n</source>
        <translation>以为所有调用共用一个 n</translation>
    </message>
    <message>
        <source>Takes recursion for a loop</source>
        <translation>把递归当成了循环</translation>
    </message>
    <message>
        <source>Does not let the pegs change roles</source>
        <translation>没有注意柱子的角色会变</translation>
    </message>
    <message>
        <source>Call {call}</source>
        <translation>调用 {call}</translation>
    </message>
    <message>
        <source>Move disc {disc}: {src} → {dst}</source>
        <translation>移动 {disc} 号盘：{src} → {dst}</translation>
    </message>
    <message>
        <source>{call} returns</source>
        <translation>{call} 返回</translation>
    </message>
    <message>
        <source>The program ends</source>
        <translation>程序结束</translation>
    </message>
    <message>
        <source>A call comes back. {call} has waited, and now it goes on</source>
        <translation>调用是会返回的。{call} 一直在等，现在继续往下执行</translation>
    </message>
    <message>
        <source>Each call has its own n. In this one, n is still {n}</source>
        <translation>每次调用都有自己的 n。在这一次里，n 仍然是 {n}</translation>
    </message>
    <message>
        <source>It is not a loop. A call runs each of its lines only once</source>
        <translation>这不是循环。一次调用里，每一行只执行一次</translation>
    </message>
    <message>
        <source>Only this call ends. Its caller is waiting</source>
        <translation>结束的只是这一次调用，调用它的那一层还在等着</translation>
    </message>
    <message>
        <source>n is {n}, the base case. Here the calls stop</source>
        <translation>n 是 {n}，到了递归出口，不再往下调用</translation>
    </message>
    <message>
        <source>Each call has its own n. Here n is 1, so there is a disc to move</source>
        <translation>每次调用都有自己的 n。这里 n 是 1，还有一个盘要移</translation>
    </message>
    <message>
        <source>The pegs change roles. Read the order of src, via and dst in the call</source>
        <translation>柱子的角色会变。看清调用里 src、via、dst 的顺序</translation>
    </message>
    <message>
        <source>Not yet. The whole smaller call runs before the next line</source>
        <translation>还没到。较小的那次调用全部执行完，才轮到下一行</translation>
    </message>
    <message>
        <source>{call} has just begun. What comes next?</source>
        <translation>{call} 刚刚开始。下一步执行什么？</translation>
    </message>
    <message>
        <source>{call} has done {made} of its steps. What comes next?</source>
        <translation>{call} 已经做完了 {made} 步。下一步执行什么？</translation>
    </message>
    <message>
        <source>That would ask more than {most} times. Take fewer discs, or play to an earlier step</source>
        <translation>这样会提问超过 {most} 次。请减少圆盘，或只播放到更早的一步</translation>
    </message>
    <message>
        <source>It gives back {value}</source>
        <translation>返回值是 {value}</translation>
    </message>
    <message>
        <source>{call} waits for it at line {line}</source>
        <translation>{call} 正在第 {line} 行等它</translation>
    </message>
    <message>
        <source>Next, line {line}: {code}</source>
        <translation>接着是第 {line} 行：{code}</translation>
    </message>
    <message>
        <source>Back in {call}</source>
        <translation>回到 {call}</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>The stack, top first</source>
        <translation>任务栈（栈顶在上）</translation>
    </message>
    <message>
        <source>No task in hand</source>
        <translation>还没取出任务</translation>
    </message>
    <message>
        <source>The stack is empty.</source>
        <translation>栈是空的。</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>栈帧</translation>
    </message>
    <message>
        <source>⋮  {count:,} more frames</source>
        <translation>⋮  还有 {count:,} 个栈帧</translation>
    </message>
    <message>
        <source>Step by line</source>
        <translation>每次一行</translation>
    </message>
    <message>
        <source>Step by move</source>
        <translation>每次一步</translation>
    </message>
    <message>
        <source>Step by block</source>
        <translation>每次一整块</translation>
    </message>
    <message>
        <source>The open calls and their variables will be here.</source>
        <translation>运行后，这里显示每层调用和它的变量。</translation>
    </message>
    <message>
        <source>No call is open.</source>
        <translation>当前没有调用。</translation>
    </message>
    <message>
        <source>The tree of calls will grow here.</source>
        <translation>运行后，这里会画出调用树。</translation>
    </message>
    <message>
        <source>Your code will be replaced by a beginning in {language}. It is not translated.</source>
        <translation>你的代码会被换成 {language} 的起始代码，不会自动转换。</translation>
    </message>
    <message>
        <source>Begin again</source>
        <translation>重新开始写</translation>
    </message>
    <message>
        <source>Keep my code</source>
        <translation>保留我的代码</translation>
    </message>
    <message>
        <source>Edit the code</source>
        <translation>编辑代码</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>查找和替换</translation>
    </message>
    <message>
        <source>On this page the lines are arranged, not typed.</source>
        <translation>这一页只需排列各行，不用输入。</translation>
    </message>
    <message>
        <source>Turn lines into comments, or back</source>
        <translation>注释或取消注释</translation>
    </message>
    <message>
        <source>Larger code</source>
        <translation>放大代码</translation>
    </message>
    <message>
        <source>Smaller code</source>
        <translation>缩小代码</translation>
    </message>
    <message>
        <source>Fit the code</source>
        <translation>恢复代码大小</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>No line is left to run.</source>
        <translation>没有可运行的代码行了。</translation>
    </message>
    <message>
        <source>Calls made: {count}</source>
        <translation>已调用 {count} 次</translation>
    </message>
    <message>
        <source>Greatest depth: {depth}</source>
        <translation>最大深度：{depth}</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>returned</source>
        <translation>已返回</translation>
    </message>
    <message>
        <source>still to come</source>
        <translation>尚未调用</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>有错</translation>
    </message>
    <message>
        <source>⋮  {count:,} more above</source>
        <translation>⋮  上面还有 {count:,} 层</translation>
    </message>
    <message>
        <source>The program is longer than the limit of {most:,} characters</source>
        <translation>程序太长了，最多 {most:,} 个字符</translation>
    </message>
    <message>
        <source>Its coding line names “{typed}”, which is no encoding</source>
        <translation>它的编码声明写的是“{typed}”，但没有这种编码</translation>
    </message>
    <message>
        <source>It declares the encoding {encoding}, but line {line} is in another. Mend its coding line, or save it as {encoding}</source>
        <translation>它声明的编码是 {encoding}，但第 {line} 行用的是别的编码。请改正编码声明，或把文件另存为 {encoding}</translation>
    </message>
    <message>
        <source>it is a notebook. Save the code as a .py file</source>
        <translation>它是笔记本文件。请把代码另存为 .py 文件</translation>
    </message>
    <message>
        <source>its encoding, {encoding}, has no “{letter}” (line {line}). Take it out, or save it as a new file</source>
        <translation>它的编码 {encoding} 里没有“{letter}”（第 {line} 行）。请删掉这个字符，或另存为新文件</translation>
    </message>
    <message>
        <source>the network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>other programs</source>
        <translation>其他程序</translation>
    </message>
    <message>
        <source>threads that run side by side</source>
        <translation>同时运行的线程</translation>
    </message>
    <message>
        <source>temporary files</source>
        <translation>临时文件</translation>
    </message>
    <message>
        <source>files to read</source>
        <translation>读取文件</translation>
    </message>
    <message>
        <source>the operating system</source>
        <translation>操作系统的功能</translation>
    </message>
    <message>
        <source>parts of Windows</source>
        <translation>Windows 特有的功能</translation>
    </message>
    <message>
        <source>assembly language</source>
        <translation>汇编语言</translation>
    </message>
    <message>
        <source>exceptions that are caught</source>
        <translation>捕获异常</translation>
    </message>
    <message>
        <source>The program was not judged</source>
        <translation>这个程序没有评判</translation>
    </message>
    <message>
        <source>It is indented with a tab, and other lines with spaces. Replace the tab by spaces</source>
        <translation>这一行用制表符缩进，其他行用的是空格。请把制表符换成空格</translation>
    </message>
    <message>
        <source>It is indented with spaces, and other lines with tabs. Use only one of the two</source>
        <translation>这一行用空格缩进，其他行用的是制表符。请统一用一种</translation>
    </message>
    <message>
        <source>“{name}” is used before it gets a value</source>
        <translation>“{name}”还没有赋值就被使用了</translation>
    </message>
    <message>
        <source>The function changes “{name}”, so Python takes it for a new variable. Begin the function with: {line}</source>
        <translation>函数里修改了“{name}”，Python 就把它当成了新变量。请在函数开头加上：{line}</translation>
    </message>
    <message>
        <source>Lines of one block must begin with the same number of spaces</source>
        <translation>同一个代码块里，每行开头的空格数必须相同</translation>
    </message>
    <message>
        <source>It has a no-break or wide space, which only looks like a space and often comes with copied text. Delete the line&apos;s spaces and type them again</source>
        <translation>这一行有不间断空格或全角空格，它们只是看起来像空格，常常是复制来的。请删掉这一行的空格，重新输入</translation>
    </message>
    <message>
        <source>It has a character that Python does not know. Type brackets, commas and quotes in English mode</source>
        <translation>这一行有 Python 不认识的字符。括号、逗号、冒号和引号都要用英文输入法输入</translation>
    </message>
    <message>
        <source>A line that opens a block ends with a colon</source>
        <translation>引出代码块的那一行要以冒号结尾</translation>
    </message>
    <message>
        <source>Every bracket and quote needs its partner</source>
        <translation>括号和引号都要成对</translation>
    </message>
    <message>
        <source>It has a character that C does not know. Type brackets, commas, semicolons and quotes in English mode</source>
        <translation>这一行有 C 语言不认识的字符。括号、逗号、分号和引号都要用英文输入法输入</translation>
    </message>
    <message>
        <source>A semicolon is missing there</source>
        <translation>这里少了一个分号</translation>
    </message>
    <message>
        <source>“{name}” is in the standard library. Write std::{name}, or put “using namespace std;” above</source>
        <translation>“{name}”属于标准库。请写成 std::{name}，或在前面加上“using namespace std;”</translation>
    </message>
    <message>
        <source>Nothing is called “{name}” here. Check its spelling, and declare it above the line that uses it</source>
        <translation>这里找不到“{name}”。请检查拼写，并且先声明再使用</translation>
    </message>
    <message>
        <source>A call must give one value of the right type for each parameter of its function</source>
        <translation>调用函数时，实参的个数和类型都要与形参一致</translation>
    </message>
    <message>
        <source>A function&apos;s prototype and its definition must have the same types</source>
        <translation>函数的声明和定义，类型必须一致</translation>
    </message>
    <message>
        <source>“{name}” is defined twice</source>
        <translation>“{name}”重复定义了</translation>
    </message>
    <message>
        <source>The program has no function called main. Check its spelling</source>
        <translation>程序里没有 main 函数。请检查拼写</translation>
    </message>
    <message>
        <source>“{name}” is used, but is defined nowhere. Check its spelling</source>
        <translation>用到了“{name}”，却找不到它的定义。请检查拼写</translation>
    </message>
    <message>
        <source>There is no header called “{name}”. Check its spelling</source>
        <translation>没有名为“{name}”的头文件。请检查拼写</translation>
    </message>
    <message>
        <source>A character has single quotes, as in &apos;A&apos;, and a string has double quotes. One can&apos;t stand for the other</source>
        <translation>字符用单引号（如 &apos;A&apos;），字符串用双引号，两者不能混用</translation>
    </message>
    <message>
        <source>Only a variable can be given a value. A comparison is written ==</source>
        <translation>只能给变量赋值。判断相等要写成 ==</translation>
    </message>
    <message>
        <source>It divides by zero</source>
        <translation>除数是 0</translation>
    </message>
    <message>
        <source>Its own check fails: {claim}</source>
        <translation>程序自己的断言不成立：{claim}</translation>
    </message>
    <message>
        <source>It calls abort()</source>
        <translation>程序调用了 abort()</translation>
    </message>
    <message>
        <source>It throws an exception that nothing catches</source>
        <translation>程序抛出了异常，却没有捕获</translation>
    </message>
    <message>
        <source>It gives a number or a character where an address is wanted. scanf needs &amp;n, and %s needs a string</source>
        <translation>这里需要地址，给的却是数字或字符。scanf 要写 &amp;n，%s 要对应字符串</translation>
    </message>
    <message>
        <source>It uses a null pointer</source>
        <translation>程序使用了空指针</translation>
    </message>
    <message>
        <source>It uses an index outside its array</source>
        <translation>数组下标越界了</translation>
    </message>
    <message>
        <source>It uses memory that is not its own. Check its pointers, and the size of each array</source>
        <translation>程序访问了不属于它的内存。请检查指针和各个数组的大小</translation>
    </message>
    <message>
        <source>The compiler says: {error}</source>
        <translation>编译器提示：{error}</translation>
    </message>
    <message>
        <source>Nothing is called “{name}” here. Check its spelling, and where it gets its value</source>
        <translation>这里没有叫“{name}”的东西。请检查拼写，以及它在哪里赋值</translation>
    </message>
    <message>
        <source>A call must give one value for each parameter of its function</source>
        <translation>函数有几个参数，调用时就要给几个值</translation>
    </message>
    <message>
        <source>A text is used as a number. Check the order of the arguments; input() also gives a text</source>
        <translation>字符串被当成了数字。请检查参数的顺序；input() 得到的也是字符串</translation>
    </message>
    <message>
        <source>A function gives back None unless it returns something</source>
        <translation>函数没有返回值时，得到的是 None</translation>
    </message>
    <message>
        <source>It takes a disc from a peg that has none</source>
        <translation>它想从空柱子上取盘</translation>
    </message>
    <message>
        <source>This app runs Python 3: write print(…) with brackets, input for raw_input, range for xrange</source>
        <translation>这里运行的是 Python 3：print(…) 要加括号，raw_input 改为 input，xrange 改为 range</translation>
    </message>
    <message>
        <source>Line {line} is Python 2</source>
        <translation>第 {line} 行是 Python 2 的写法</translation>
    </message>
    <message>
        <source>Python says: {error}</source>
        <translation>Python 的提示：{error}</translation>
    </message>
    <message>
        <source>The program is also Python 2</source>
        <translation>另外，这个程序是 Python 2 的写法</translation>
    </message>
    <message>
        <source>There is an error in line {line} of {name}</source>
        <translation>{name} 的第 {line} 行有错误</translation>
    </message>
    <message>
        <source>The program stopped with an error</source>
        <translation>程序出错停止了</translation>
    </message>
    <message>
        <source>Line {line} does not compile</source>
        <translation>第 {line} 行无法通过编译</translation>
    </message>
    <message>
        <source>Python can&apos;t read line {line}</source>
        <translation>第 {line} 行有语法错误</translation>
    </message>
    <message>
        <source>The program stopped with an error in line {line}</source>
        <translation>程序在第 {line} 行出错停止了</translation>
    </message>
    <message>
        <source>This computer was too busy to finish it. Try again</source>
        <translation>这台电脑太忙，没能运行完。请再试一次</translation>
    </message>
    <message>
        <source>It ended suddenly, before its moves could be read</source>
        <translation>程序突然结束，没来得及读出它的步骤</translation>
    </message>
    <message>
        <source>It includes “{name}”, which is neither in its own folder nor among the headers here</source>
        <translation>它包含的“{name}”既不在它自己的文件夹里，也不是这里提供的头文件</translation>
    </message>
    <message>
        <source>It makes no move, and the app can&apos;t tell how to call its function. Call it in main</source>
        <translation>程序没有移动圆盘，也看不出该怎样调用它的函数。请在 main 里调用它</translation>
    </message>
    <message>
        <source>It opens “{name}”, which did not come with it</source>
        <translation>它要打开“{name}”，但这个文件没有一起提交</translation>
    </message>
    <message>
        <source>It needs {name}, which can&apos;t be used here</source>
        <translation>它需要 {name}，这里无法使用</translation>
    </message>
    <message>
        <source>It would open a window of its own. Print the moves instead, and the board will show them</source>
        <translation>它会另开一个窗口。请改为输出每一步，这里会把它们演示出来</translation>
    </message>
    <message>
        <source>A program has Python&apos;s standard modules, and its own that are in its folder</source>
        <translation>程序可以使用 Python 标准库，以及自己文件夹里的模块</translation>
    </message>
    <message>
        <source>That is no fault of the program. Run it yourself, and check what it prints</source>
        <translation>这不是程序的错。请自己运行它，再检查它的输出</translation>
    </message>
    <message>
        <source>That is a stack overflow: {most:,} calls were open at once</source>
        <translation>这就是栈溢出：同时有 {most:,} 层调用没有返回</translation>
    </message>
    <message>
        <source>It was running line {line}</source>
        <translation>当时正在运行第 {line} 行</translation>
    </message>
    <message>
        <source>It ends with an error status: {status}</source>
        <translation>它以出错状态退出：{status}</translation>
    </message>
    <message>
        <source>The program gives up in line {line}</source>
        <translation>程序在第 {line} 行报错退出</translation>
    </message>
    <message>
        <source>The program gives up</source>
        <translation>程序报错退出</translation>
    </message>
    <message>
        <source>The program was stopped after writing {most} MiB to files</source>
        <translation>程序向文件写入了 {most} MiB，已被停止</translation>
    </message>
    <message>
        <source>The pegs are swapped in the first call</source>
        <translation>第一次递归调用把柱子写反了</translation>
    </message>
    <message>
        <source>The pegs are swapped in the second call</source>
        <translation>第二次递归调用把柱子写反了</translation>
    </message>
    <message>
        <source>A call asks for the wrong number of discs</source>
        <translation>调用时的盘数不对</translation>
    </message>
    <message>
        <source>The largest disc goes the wrong way</source>
        <translation>最大的圆盘移错了方向</translation>
    </message>
    <message>
        <source>The largest disc moves too early</source>
        <translation>最大的圆盘移得太早</translation>
    </message>
    <message>
        <source>The largest disc moves too late</source>
        <translation>最大的圆盘移得太晚</translation>
    </message>
    <message>
        <source>The two calls have changed places</source>
        <translation>两次递归调用的顺序颠倒了</translation>
    </message>
    <message>
        <source>The base case stops too soon</source>
        <translation>递归出口停得太早</translation>
    </message>
    <message>
        <source>The base case stops too late</source>
        <translation>递归出口停得太晚</translation>
    </message>
    <message>
        <source>One of the three steps is left out</source>
        <translation>三个步骤漏了一个</translation>
    </message>
    <message>
        <source>No base case stops the calls</source>
        <translation>缺少递归出口，调用停不下来</translation>
    </message>
    <message>
        <source>The calls never reach the base case</source>
        <translation>调用永远到不了递归出口</translation>
    </message>
    <message>
        <source>The function returns nothing</source>
        <translation>函数没有返回值</translation>
    </message>
    <message>
        <source>The calls never come back</source>
        <translation>调用一直没有返回</translation>
    </message>
    <message>
        <source>The program never ends</source>
        <translation>程序停不下来</translation>
    </message>
    <message>
        <source>The program has a syntax error</source>
        <translation>程序有语法错误</translation>
    </message>
    <message>
        <source>It works for one number of discs, but fails with another</source>
        <translation>换一个盘数就出错</translation>
    </message>
    <message>
        <source>It is not shown to work for other numbers of discs</source>
        <translation>无法确认它对其他盘数也正确</translation>
    </message>
    <message>
        <source>A move breaks a rule</source>
        <translation>有一步违反了规则</translation>
    </message>
    <message>
        <source>The moves stop short of the goal</source>
        <translation>没到目标就停下了</translation>
    </message>
    <message>
        <source>The tower ends on the wrong peg</source>
        <translation>塔移到了错误的柱子上</translation>
    </message>
    <message>
        <source>The program stops with an error</source>
        <translation>程序出错中止</translation>
    </message>
    <message>
        <source>The count is wrong</source>
        <translation>步数算错了</translation>
    </message>
    <message>
        <source>It works, but with more moves than it needs</source>
        <translation>能完成，但有多余的步数</translation>
    </message>
    <message>
        <source>Most moves were lost here: {count:,} in all</source>
        <translation>这里最容易走弯路：全班共多走 {count:,} 步</translation>
    </message>
    <message>
        <source>Answered “{answer}”</source>
        <translation>回答了“{answer}”</translation>
    </message>
    <message>
        <source>Give it an answer for each thing that it reads, in order</source>
        <translation>请按顺序给出它要读入的每一项</translation>
    </message>
    <message>
        <source>Look for a loop that never ends, or try fewer discs</source>
        <translation>看看有没有死循环，或者减少盘数</translation>
    </message>
    <message>
        <source>Python has no function “move”. Write one, or print the move: print(src, &quot;-&gt;&quot;, dst)</source>
        <translation>Python 没有名为“move”的函数。可以自己写一个，或者直接输出这一步：print(src, &quot;-&gt;&quot;, dst)</translation>
    </message>
    <message>
        <source>The program was stopped because it ran too long</source>
        <translation>程序运行太久，已被停止</translation>
    </message>
    <message>
        <source>The program was stopped at {most} MiB of memory</source>
        <translation>程序用了 {most} MiB 内存，已被停止</translation>
    </message>
    <message>
        <source>Look for a list that never stops growing</source>
        <translation>看看有没有一直在变长的列表</translation>
    </message>
    <message>
        <source>The program was stopped after printing {most} MiB</source>
        <translation>程序输出了 {most} MiB，已被停止</translation>
    </message>
    <message>
        <source>The program asks for more input than it was given</source>
        <translation>程序还需要更多输入</translation>
    </message>
    <message>
        <source>The program can&apos;t be started: {cause}</source>
        <translation>无法启动程序：{cause}</translation>
    </message>
    <message>
        <source>But it fails with {discs}</source>
        <translation>但换成 {discs}就不对了</translation>
    </message>
    <message>
        <source>No run with more than {discs} passed</source>
        <translation>超过 {discs}的运行都没有通过</translation>
    </message>
    <message>
        <source>It could not be tried with other numbers of discs, so it may solve only this one</source>
        <translation>没能用其他盘数测试，所以它也许只会解这一种</translation>
    </message>
    <message>
        <source>It also works for {first} to {last} discs</source>
        <translation>换成 {first} 到 {last} 个盘也都正确</translation>
    </message>
    <message>
        <source>It also works for these numbers of discs: {sizes}</source>
        <translation>换成这些盘数也都正确：{sizes}</translation>
    </message>
    <message>
        <source>It moves {moved}, but the task has {discs}</source>
        <translation>它移动的是 {moved}，而题目要求 {discs}</translation>
    </message>
    <message>
        <source>It solves {own}, but its size could not be changed to {discs}. Let it read the number from its input</source>
        <translation>它能解 {own}，但没法改成 {discs}。请让程序从输入读取圆盘数</translation>
    </message>
    <message>
        <source>Line {line} names the wrong disc</source>
        <translation>第 {line} 行的盘号不对</translation>
    </message>
    <message>
        <source>Line {line} prints other moves than the program made</source>
        <translation>第 {line} 行输出的步骤和程序算出的不一样</translation>
    </message>
    <message>
        <source>Its first call is for {discs}. Check where that number comes from</source>
        <translation>第一次调用要移动 {discs}。请检查这个数是从哪里来的</translation>
    </message>
    <message>
        <source>Line {line} gives its arguments in the wrong order</source>
        <translation>第 {line} 行的参数顺序不对</translation>
    </message>
    <message>
        <source>Line {line} takes discs from the wrong peg</source>
        <translation>第 {line} 行从错误的柱子上取盘</translation>
    </message>
    <message>
        <source>input() was given “{typed}”</source>
        <translation>input() 得到的是“{typed}”</translation>
    </message>
    <message>
        <source>It can be read in more than one way</source>
        <translation>它有不止一种读法</translation>
    </message>
    <message>
        <source>About what it printed: {cause}</source>
        <translation>关于它的输出：{cause}</translation>
    </message>
    <message>
        <source>The program&apos;s moves can&apos;t be read</source>
        <translation>读不出程序的步骤</translation>
    </message>
    <message>
        <source>The app plays this board</source>
        <translation>这一边由电脑来走</translation>
    </message>
    <message>
        <source>There is nothing to race for. Choose another puzzle</source>
        <translation>这道题没法比赛，请换一道</translation>
    </message>
    <message>
        <source>Wait for the start</source>
        <translation>还没开始，请等一等</translation>
    </message>
    <message>
        <source>Finished! Press Rematch to race again</source>
        <translation>完成了！想再比一次，请按“再来一局”</translation>
    </message>
    <message>
        <source>Put the pen away to move a disc</source>
        <translation>先收起画笔，才能移动圆盘</translation>
    </message>
    <message>
        <source>This page is full of ink. Erase some first</source>
        <translation>这一页写满了，请先擦掉一些</translation>
    </message>
    <message>
        <source>“{name}” was saved, and is reloaded</source>
        <translation>“{name}”已更新，已重新载入</translation>
    </message>
    <message>
        <source>“{name}” is reloaded. Undo in the editor brings your changes back</source>
        <translation>已重新载入“{name}”。在编辑区撤销可找回你的修改</translation>
    </message>
    <message>
        <source>Fill every gap first: tap it</source>
        <translation>先把每个空都填上：点一下就能填</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds} 秒</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>The app</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>左边</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>右边</translation>
    </message>
    <message>
        <source>A dead heat!</source>
        <translation>平局！</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>The app wins</source>
        <translation>电脑赢了</translation>
    </message>
    <message>
        <source>Left wins!</source>
        <translation>左边赢了！</translation>
    </message>
    <message>
        <source>Right wins!</source>
        <translation>右边赢了！</translation>
    </message>
    <message>
        <source>still going</source>
        <translation>还没完成</translation>
    </message>
    <message>
        <source>{moves} in {time}</source>
        <translation>{moves}，用时 {time}</translation>
    </message>
    <message>
        <source>Both took {moves}</source>
        <translation>两边都用了 {moves}</translation>
    </message>
    <message>
        <source>The left took {moves} fewer</source>
        <translation>左边少用了 {moves}</translation>
    </message>
    <message>
        <source>The right took {moves} fewer</source>
        <translation>右边少用了 {moves}</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Clear the ink</source>
        <translation>清除笔迹</translation>
    </message>
    <message>
        <source>This page has no ink.</source>
        <translation>这一页没有笔迹。</translation>
    </message>
    <message>
        <source>Timer</source>
        <translation>计时器</translation>
    </message>
    <message>
        <source>Discs and pegs</source>
        <translation>圆盘和柱子</translation>
    </message>
    <message>
        <source>Show the view</source>
        <translation>显示视图</translation>
    </message>
    <message>
        <source>Timeline and speed</source>
        <translation>进度条和速度</translation>
    </message>
    <message>
        <source>This puzzle can&apos;t have that size.</source>
        <translation>这道题不能改成那么多圆盘。</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Save the code as a file…</source>
        <translation>把代码另存为文件…</translation>
    </message>
    <message>
        <source>Open a program…</source>
        <translation>打开程序…</translation>
    </message>
    <message>
        <source>Nothing is running.</source>
        <translation>现在没有程序在运行。</translation>
    </message>
    <message>
        <source>Run it with the size that fails</source>
        <translation>用出错的盘数运行</translation>
    </message>
    <message>
        <source>Go to the mistake</source>
        <translation>回到出错的地方</translation>
    </message>
    <message>
        <source>Add C and C++ (about 100 MB)</source>
        <translation>安装 C 和 C++（约 100 MB）</translation>
    </message>
    <message>
        <source>What it printed</source>
        <translation>程序的输出</translation>
    </message>
    <message>
        <source>Back to the first code</source>
        <translation>恢复初始代码</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Step through it, and find the first call that does not do its task</source>
        <translation>请一步一步看，找出第一个没完成任务的调用</translation>
    </message>
    <message>
        <source>Step through this call, and find the line</source>
        <translation>请逐行执行这次调用，找出是哪一行</translation>
    </message>
    <message>
        <source>The call {call} goes wrong</source>
        <translation>调用 {call} 出了问题</translation>
    </message>
    <message>
        <source>Tap a gap to fill it. Then press Run</source>
        <translation>点击空白处填写，然后点“运行”</translation>
    </message>
    <message>
        <source>Then press Run</source>
        <translation>然后点“运行”</translation>
    </message>
    <message>
        <source>Drag the lines into order</source>
        <translation>拖动各行，排好顺序</translation>
    </message>
    <message>
        <source>Print each move with both of its pegs, as in: A&#xa0;‑&gt;&#xa0;C</source>
        <translation>每一步都要输出起点和终点两根柱子，例如：A&#xa0;‑&gt;&#xa0;C</translation>
    </message>
    <message>
        <source>Read the number of discs from the input, and print the fewest moves</source>
        <translation>从输入读取圆盘数，再输出最少步数</translation>
    </message>
    <message>
        <source>Write it here, or paste or drop a program or what one printed</source>
        <translation>可以在这里写，也可以粘贴或拖入程序或程序的输出</translation>
    </message>
    <message>
        <source>C and C++ need a compiler</source>
        <translation>运行 C 和 C++ 需要编译器</translation>
    </message>
    <message>
        <source>Press Run (F9) to watch your program</source>
        <translation>点“运行”（F9），看程序怎样移盘</translation>
    </message>
    <message>
        <source>Other numbers of discs are being tried</source>
        <translation>正在用其他盘数测试</translation>
    </message>
    <message>
        <source>Every move was judged, but only the first have their lines</source>
        <translation>每一步都已检查，但只有前面一部分能对应到代码行</translation>
    </message>
    <message>
        <source>Before your change: {title}</source>
        <translation>修改之前：{title}</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Hint: which call?</source>
        <translation>提示：哪次调用？</translation>
    </message>
    <message>
        <source>Hint: which line?</source>
        <translation>提示：哪一行？</translation>
    </message>
    <message>
        <source>Run it with {discs}</source>
        <translation>用 {discs}运行</translation>
    </message>
    <message>
        <source>{sentence}.</source>
        <translation>{sentence}。</translation>
    </message>
    <message>
        <source>Your program. F2 edits it, and Esc leaves it</source>
        <translation>我的程序。按 F2 编辑，按 Esc 离开</translation>
    </message>
    <message>
        <source>Keys: {first} to {last}</source>
        <translation>按键：{first} 到 {last}</translation>
    </message>
    <message>
        <source>Right board</source>
        <translation>右边的汉诺塔</translation>
    </message>
    <message>
        <source>Left board</source>
        <translation>左边的汉诺塔</translation>
    </message>
    <message>
        <source>{solved}: the fewest possible</source>
        <translation>{solved}，正是最少步数</translation>
    </message>
    <message>
        <source>Which takes fewer moves?</source>
        <translation>哪一边用的步数少？</translation>
    </message>
    <message>
        <source>Get ready: {seconds}</source>
        <translation>预备：{seconds}</translation>
    </message>
    <message>
        <source>Press Start, or just lift a disc</source>
        <translation>按“开始比赛”，或者直接拿起圆盘</translation>
    </message>
    <message>
        <source>Wins {left} : {right}</source>
        <translation>比分 {left} : {right}</translation>
    </message>
    <message>
        <source>{discs}, {pegs}</source>
        <translation>{discs}，{pegs}</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>页码</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>控制栏</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>笔迹</translation>
    </message>
    <message numerus="yes">
        <source>{count:,} strokes</source>
        <comment>{count:,} stroke</comment>
        <translation>
            <numerusform>{count:,} 笔</numerusform>
        </translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>This is the last page</source>
        <translation>这是最后一页</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>So far</source>
        <translation>已用时间</translation>
    </message>
    <message>
        <source>This page has no notes</source>
        <translation>这一页没有备注</translation>
    </message>
    <message>
        <source>Swap the displays</source>
        <translation>交换显示器</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>放映画面</translation>
    </message>
    <message>
        <source>Help with the puzzle</source>
        <translation>解题帮助</translation>
    </message>
    <message>
        <source>Time&apos;s up</source>
        <translation>时间到</translation>
    </message>
    <message>
        <source>{time}, paused</source>
        <translation>{time}，已暂停</translation>
    </message>
    <message>
        <source>Count up</source>
        <translation>正计时</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} 分钟</translation>
    </message>
    <message>
        <source>Put away</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>No timer is running.</source>
        <translation>现在没有在计时。</translation>
    </message>
    <message>
        <source>Only a countdown can be made longer.</source>
        <translation>只有倒计时才能加时间。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>{name} (best known from n = {size})</source>
        <translation>{name}（n ≥ {size} 时为目前最好，未证明）</translation>
    </message>
    <message>
        <source>To change the code, click on it or press F2</source>
        <translation>要修改代码，请点击代码或按 F2</translation>
    </message>
    <message>
        <source>It is cut short. Ask the student to hand in again</source>
        <translation>文件不完整。请让学生重新交一次</translation>
    </message>
    <message>
        <source>The work can&apos;t be removed: {cause}</source>
        <translation>无法删除这些作答：{cause}</translation>
    </message>
    <message>
        <source>Too many tries. Wait two minutes, or ask your teacher</source>
        <translation>试的次数太多了。请等两分钟，或者找老师</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>小鱼</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>苹果</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Fir tree</source>
        <translation>松树</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>小船</translation>
    </message>
    <message>
        <source>House</source>
        <translation>房子</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月亮</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>汽车</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>花朵</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>雨伞</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>Door key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>气球</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>改名</translation>
    </message>
    <message>
        <source>Type a name first</source>
        <translation>请先输入姓名</translation>
    </message>
    <message>
        <source>Another student has that name, and no picture would tell the two apart</source>
        <translation>已有同名的学生，而且没有秘密图案可以区分两人</translation>
    </message>
    <message>
        <source>Students on this computer</source>
        <translation>本机上的学生</translation>
    </message>
    <message>
        <source>Last worked</source>
        <translation>上次使用</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>改名…</translation>
    </message>
    <message>
        <source>Reset the picture</source>
        <translation>重设图案</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>To be chosen</source>
        <translation>待选择</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>已选择</translation>
    </message>
    <message>
        <source>After a reset, the student chooses a new picture. Their work stays.</source>
        <translation>重设后，学生需要重新选一个图案，作答不会丢失。</translation>
    </message>
    <message>
        <source>No student has given a name on this computer yet.</source>
        <translation>还没有学生在这台电脑上填写过姓名。</translation>
    </message>
    <message>
        <source>Whose work is this?</source>
        <translation>这是谁的作业？</translation>
    </message>
    <message>
        <source>Or type another name</source>
        <translation>或输入其他姓名</translation>
    </message>
    <message>
        <source>Nobody&apos;s</source>
        <translation>不是任何人的</translation>
    </message>
    <message>
        <source>Several students&apos;</source>
        <translation>是多位学生的</translation>
    </message>
    <message>
        <source>It is theirs</source>
        <translation>就是这位</translation>
    </message>
    <message>
        <source>Choose a student first.</source>
        <translation>请先选择一名学生。</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>未计入</translation>
    </message>
    <message>
        <source>These are in nobody&apos;s marks</source>
        <translation>以下文件没有计入任何人的成绩</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>To mark another assignment that is among these, choose its lesson.</source>
        <translation>如果要批改其中的另一份作业，请选择它对应的课程。</translation>
    </message>
    <message>
        <source>Remove {name} and all their work from this computer? It can&apos;t be undone. What they have handed in stays.</source>
        <translation>要从这台电脑上删除{name}及其全部作答吗？此操作无法撤销。已经上交的作业不受影响。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>It has more than {most} source files. Run one of them by itself</source>
        <translation>里面的源文件超过 {most} 个。请单独运行其中一个</translation>
    </message>
    <message>
        <source>The zip has a password. Unpack it first</source>
        <translation>压缩包设有密码。请先解压</translation>
    </message>
    <message>
        <source>The zip is packed in an unusual way. Unpack it first</source>
        <translation>压缩包用了不常见的压缩方式。请先解压</translation>
    </message>
    <message>
        <source>The zip is damaged</source>
        <translation>压缩包已损坏</translation>
    </message>
    <message>
        <source>The zip has more than {most:,} files</source>
        <translation>压缩包里的文件超过 {most:,} 个</translation>
    </message>
    <message>
        <source>The zips inside one zip are too large together. Unpack the outer one first</source>
        <translation>压缩包里的压缩包加起来太大。请先解压最外层</translation>
    </message>
    <message>
        <source>The zip can&apos;t be opened</source>
        <translation>压缩包打不开</translation>
    </message>
    <message>
        <source>Zips are opened only {most} deep</source>
        <translation>压缩包最多只打开 {most} 层</translation>
    </message>
    <message>
        <source>The zip has no files</source>
        <translation>压缩包里没有文件</translation>
    </message>
    <message>
        <source>{discs} on {pegs} pegs</source>
        <translation>{discs}、{pegs} 根柱子</translation>
    </message>
    <message>
        <source>With {case} it takes too long</source>
        <translation>{case}时耗时太长</translation>
    </message>
    <message>
        <source>With {case} its calls go too deep</source>
        <translation>{case}时调用层数太深</translation>
    </message>
    <message>
        <source>With {case} its numbers overflow</source>
        <translation>{case}时数值溢出</translation>
    </message>
    <message>
        <source>With {case} it gives no answer</source>
        <translation>{case}时给不出答案</translation>
    </message>
    <message>
        <source>With {case} rounding spoils it: a float keeps only about 16 digits</source>
        <translation>{case}时出现舍入误差：浮点数只能保留约 16 位有效数字</translation>
    </message>
    <message>
        <source>With {case} it gives {given}, not {wanted}</source>
        <translation>{case}时它给出 {given}，而不是 {wanted}</translation>
    </message>
    <message>
        <source>Larger towers were right too, as far as {discs}</source>
        <translation>更高的塔也算对了，一直到 {discs}</translation>
    </message>
    <message>
        <source>That was with {case}</source>
        <translation>当时是 {case}</translation>
    </message>
    <message>
        <source>It prints no number, but the count is {wanted}</source>
        <translation>它没有输出数字，正确的步数是 {wanted}</translation>
    </message>
    <message>
        <source>It prints {given}, but the count is {wanted}</source>
        <translation>它输出 {given}，正确的步数是 {wanted}</translation>
    </message>
    <message>
        <source>It counts wrongly for {case}</source>
        <translation>{case}时步数算错了</translation>
    </message>
    <message>
        <source>Counting is for a whole tower, from one peg to another</source>
        <translation>计算步数只适用于把整座塔从一根柱子移到另一根</translation>
    </message>
    <message>
        <source>It can&apos;t be given a number of discs. Let it read one from its input, and print the count</source>
        <translation>没法把圆盘数交给它。请让程序从输入读取圆盘数，再输出步数</translation>
    </message>
    <message>
        <source>This puzzle has no solution, so there is nothing to count</source>
        <translation>这道题无解，没有步数可算</translation>
    </message>
    <message>
        <source>It counts right for 1 to {case}</source>
        <translation>从 1 个到 {case}，步数都算对了</translation>
    </message>
    <message>
        <source>It counts right for 1 to {discs} on 3 to 8 pegs</source>
        <translation>从 1 个到 {discs}、3 到 8 根柱子，步数都算对了</translation>
    </message>
    <message>
        <source>With {discs} it takes more moves than it needs</source>
        <translation>{discs}时它走的步数比最少步数多</translation>
    </message>
    <message>
        <source>Getting ready to run programs (only this once)</source>
        <translation>正在准备运行环境（只需这一次）</translation>
    </message>
    <message>
        <source>A part of the app is missing, so it can&apos;t run programs. Unpack or install it again</source>
        <translation>应用缺少一部分文件，无法运行程序。请重新解压或安装</translation>
    </message>
    <message>
        <source>Getting ready for C and C++ (only this once)</source>
        <translation>正在准备 C 和 C++（只需这一次）</translation>
    </message>
    <message>
        <source>This copy of the app has no C compiler. Install the app with C, or paste the program&apos;s output</source>
        <translation>这份程序没有带 C 编译器。请安装带 C 的版本，或者粘贴程序的输出</translation>
    </message>
    <message>
        <source>C and C++ need the app&apos;s extra [c]. Add it with: {command}</source>
        <translation>C 和 C++ 需要附加组件 [c]。安装命令：{command}</translation>
    </message>
    <message>
        <source>The compiler could not be added: {cause}. Try: {command}</source>
        <translation>编译器没有装上：{cause}。可以试试这条命令：{command}</translation>
    </message>
    <message>
        <source>The app could not get ready to run programs: {cause}</source>
        <translation>运行环境没能准备好：{cause}</translation>
    </message>
    <message>
        <source>The part of the app that runs programs is damaged. Try again, or else install the app again</source>
        <translation>运行程序的组件已损坏。请再试一次，不行就重新安装应用</translation>
    </message>
    <message>
        <source>This is {language}: run it yourself and paste its output here</source>
        <translation>这是 {language} 程序：请自己运行，再把输出粘贴到这里</translation>
    </message>
    <message>
        <source>Run a program, or check its output</source>
        <translation>运行程序或检查输出</translation>
    </message>
    <message>
        <source>Check a program&apos;s output</source>
        <translation>检查程序的输出</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Whole word</source>
        <translation>全字匹配</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Compiling it takes too much time or memory</source>
        <translation>编译它需要的时间或内存太多了</translation>
    </message>
    <message>
        <source>The app could not tell what it wants to read. Give it its input</source>
        <translation>看不出它要读入什么。请给出它的输入</translation>
    </message>
    <message>
        <source>. </source>
        <translation>。</translation>
    </message>
    <message>
        <source>Your teacher gave this mark</source>
        <translation>这个分数是老师给的</translation>
    </message>
    <message>
        <source>Your teacher says: {comment}</source>
        <translation>老师的话：{comment}</translation>
    </message>
    <message>
        <source>Score: {score}</source>
        <translation>得分：{score}</translation>
    </message>
    <message>
        <source>Some of your work is not marked yet, so the score may still rise</source>
        <translation>还有一部分没有批改，分数可能还会提高</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生</translation>
    </message>
    <message>
        <source>The notebook is damaged. Open it in Jupyter and save it again</source>
        <translation>笔记本文件已损坏。请用 Jupyter 打开后重新保存</translation>
    </message>
    <message>
        <source>The notebook has no code</source>
        <translation>笔记本文件里没有代码</translation>
    </message>
    <message>
        <source>Output can&apos;t show that a program counts rightly. Ask for the program</source>
        <translation>只看输出无法判断程序算得对不对。请让学生交程序</translation>
    </message>
    <message>
        <source>It is a link out of its folder</source>
        <translation>它是指向文件夹之外的链接</translation>
    </message>
    <message>
        <source>“{name}” is no program, output or hand-in that the app can read</source>
        <translation>“{name}”不是本应用能读取的程序、输出或作业文件</translation>
    </message>
    <message>
        <source>It looks like code, but may have other text in it</source>
        <translation>它看起来是代码，但可能夹杂了其他文字</translation>
    </message>
    <message>
        <source>Its cells were run from the top. Some may be drafts, so look at it yourself</source>
        <translation>各单元格是从上到下运行的。其中可能有草稿，请亲自看一看</translation>
    </message>
    <message>
        <source>The mark is a number from 0 to {most}, not “{typed}”</source>
        <translation>分数应是 0 到 {most} 之间的数，而不是“{typed}”</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>班级名单</translation>
    </message>
    <message>
        <source>Paste the names, one to a line, or open the list that your school gave you.</source>
        <translation>粘贴姓名，每行一个；也可以打开学校提供的名单。</translation>
    </message>
    <message>
        <source>Class lists</source>
        <translation>班级名单</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Used before</source>
        <translation>以前用过的</translation>
    </message>
    <message>
        <source>Use this list</source>
        <translation>使用这份名单</translation>
    </message>
    <message>
        <source>Your marks and comments can&apos;t be kept on this computer. Save the mark book before you leave.</source>
        <translation>你的评分和评语无法保存在这台电脑上。离开前请先导出成绩册。</translation>
    </message>
    <message>
        <source>Your key is not in use. {cause}</source>
        <translation>标准答案没有生效。{cause}</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例子</translation>
    </message>
    <message>
        <source>Someone answered “{answer}”. What do you think?</source>
        <translation>有同学回答“{answer}”。你怎么看？</translation>
    </message>
    <message>
        <source>Is this a good move?</source>
        <translation>这一步走得好吗？</translation>
    </message>
    <message>
        <source>What goes wrong here?</source>
        <translation>这里错在哪儿？</translation>
    </message>
    <message>
        <source>These are the student&apos;s moves</source>
        <translation>这是学生的走法</translation>
    </message>
    <message>
        <source>The moves stop here</source>
        <translation>走到这里就停了</translation>
    </message>
    <message>
        <source>Student {number}</source>
        <translation>学生 {number}</translation>
    </message>
    <message>
        <source>Choose the class&apos;s folder</source>
        <translation>选择全班作业所在的文件夹</translation>
    </message>
    <message>
        <source>Choose the class&apos;s zip</source>
        <translation>选择全班作业的压缩包</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Open a zip…</source>
        <translation>打开压缩包…</translation>
    </message>
    <message>
        <source>Mark a class</source>
        <translation>批改全班作业</translation>
    </message>
    <message>
        <source>It may hold hand-ins, programs, notebooks and output, just as Moodle, Canvas, Google Classroom or Xuexitong gave it to you. Nothing in it is changed.</source>
        <translation>里面可以有作业文件、程序、笔记本文件和输出。从学习通、Moodle、Canvas 等平台下载后无需整理，文件也不会被改动。</translation>
    </message>
    <message>
        <source>Drop the class&apos;s folder or zip here</source>
        <translation>把全班作业的文件夹或压缩包拖到这里</translation>
    </message>
    <message>
        <source>Open “{name}” again</source>
        <translation>再次打开“{name}”</translation>
    </message>
    <message>
        <source>Back to the common mistakes</source>
        <translation>返回常见错误</translation>
    </message>
    <message>
        <source>The work has changed since you marked it.</source>
        <translation>你批改之后，这份作业有了改动。</translation>
    </message>
    <message>
        <source>My mark still holds</source>
        <translation>维持我的批改</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>分值</translation>
    </message>
    <message>
        <source>Your comment to the group: {comment}</source>
        <translation>你给这组学生的评语：{comment}</translation>
    </message>
    <message>
        <source>Your comment on this page</source>
        <translation>对这一页的评语</translation>
    </message>
    <message>
        <source>Your comment on all the work</source>
        <translation>对整份作业的评语</translation>
    </message>
    <message>
        <source>This task has its own questions, so the page has no other question, move to judge or program</source>
        <translation>这种任务自带问题，所以本页不能再有其他问题、待判断的一步或程序</translation>
    </message>
    <message>
        <source>This task needs one whole tower on three pegs, with the usual rules</source>
        <translation>这种任务需要三根柱子、一座完整的塔，并使用经典规则</translation>
    </message>
    <message>
        <source>There is nothing left to predict. Begin the page at an earlier step</source>
        <translation>后面没有可预测的内容了。请让本页从更早的一步开始</translation>
    </message>
    <message>
        <source>A plan has {least} to {most} discs</source>
        <translation>做计划的页面应有 {least} 到 {most} 个圆盘</translation>
    </message>
    <message>
        <source>What comes next? ({number} of {all})</source>
        <translation>下一步执行什么？（{number}/{all}）</translation>
    </message>
    <message>
        <source>disc 1</source>
        <translation>1 号盘</translation>
    </message>
    <message>
        <source>discs 1–{last}</source>
        <translation>1–{last} 号盘</translation>
    </message>
    <message>
        <source>A friend moves {discs}: {way}</source>
        <translation>朋友搬 {discs}：{way}</translation>
    </message>
    <message>
        <source>You move disc {disc}: {way}</source>
        <translation>你移 {disc} 号盘：{way}</translation>
    </message>
    <message>
        <source>Disc {disc} can&apos;t go on smaller discs</source>
        <translation>{disc} 号盘不能压在更小的盘上</translation>
    </message>
    <message>
        <source>Where shall your friend put {discs}?</source>
        <translation>请朋友把 {discs}搬到哪里？</translation>
    </message>
    <message>
        <source>Three steps are enough. Where must {discs} wait?</source>
        <translation>三步就够了。{discs}得先放在哪里？</translation>
    </message>
    <message>
        <source>Now you are the friend, and you have a friend too</source>
        <translation>现在你就是那位朋友，而你也有一位朋友</translation>
    </message>
    <message>
        <source>Your friend moves {discs} in one go</source>
        <translation>朋友能把 {discs}一次搬走</translation>
    </message>
    <message>
        <source>That took {count} steps</source>
        <translation>用了 {count} 步</translation>
    </message>
    <message>
        <source>Three are enough. Try again</source>
        <translation>三步就够了，再试一次</translation>
    </message>
    <message>
        <source>One plan for every tower</source>
        <translation>一个计划，适用于所有的塔</translation>
    </message>
    <message>
        <source>With no discs there is nothing to do</source>
        <translation>没有圆盘时，什么也不用做</translation>
    </message>
    <message>
        <source>Asking a friend is a call</source>
        <translation>请朋友帮忙，就是一次调用</translation>
    </message>
    <message>
        <source>hanoi(discs, from, by way of, to)</source>
        <translation>hanoi(盘数, 起点, 中转, 终点)</translation>
    </message>
    <message>
        <source>The same three steps again!</source>
        <translation>还是同样的三步！</translation>
    </message>
    <message>
        <source>Only the tower is smaller</source>
        <translation>只是塔小了一号</translation>
    </message>
    <message>
        <source>But how did your friend do it? Look inside</source>
        <translation>可朋友是怎么做到的呢？打开看看</translation>
    </message>
    <message>
        <source>{count} discs in three steps!</source>
        <translation>三步就移完了 {count} 个圆盘！</translation>
    </message>
    <message>
        <source>Chapter complete!</source>
        <translation>本章通关！</translation>
    </message>
    <message>
        <source>Lines to arrange. Arrows choose, Shift+arrows move, Space fills a gap</source>
        <translation>待排序的代码行。方向键选择，Shift 加方向键移动，空格键填空</translation>
    </message>
    <message>
        <source>One more disc</source>
        <translation>再加一个圆盘</translation>
    </message>
    <message>
        <source>It is named after {named}, but the work in it is that of {name}</source>
        <translation>文件名写的是{named}，里面却是{name}的作业</translation>
    </message>
    <message>
        <source>“{typed}” is no formula in n. Use n, numbers, + − × ÷ ^ and brackets</source>
        <translation>“{typed}”不是关于 n 的公式。请使用 n、数字、+ − × ÷ ^ 和括号</translation>
    </message>
    <message>
        <source>Call the fewest moves for n discs H(n). So H(1) = 1.</source>
        <translation>把 n 个盘的最少步数记作 H(n)，则 H(1) = 1。</translation>
    </message>
    <message>
        <source>Move the n − 1 small discs to B: H(n−1) moves.</source>
        <translation>把 n − 1 个小盘移到 B：H(n−1) 步。</translation>
    </message>
    <message>
        <source>Move the largest to C: 1 move.</source>
        <translation>把最大的盘移到 C：1 步。</translation>
    </message>
    <message>
        <source>Bring the small ones onto it: H(n−1) moves.</source>
        <translation>再把小盘叠上去：H(n−1) 步。</translation>
    </message>
    <message>
        <source>So H(n) ≤ 2·H(n−1) + 1.</source>
        <translation>所以 H(n) ≤ 2·H(n−1) + 1。</translation>
    </message>
    <message>
        <source>In any solution the largest disc must move.</source>
        <translation>不论怎么走，最大的盘总要移动。</translation>
    </message>
    <message>
        <source>Before it first can, the others must all go to one peg.</source>
        <translation>它第一次移动之前，其余的盘必须全部移到同一根柱子上。</translation>
    </message>
    <message>
        <source>After its last move, they must all come from one peg to C.</source>
        <translation>它最后一次移动之后，其余的盘还要从同一根柱子移到 C。</translation>
    </message>
    <message>
        <source>So H(n) ≥ 2·H(n−1) + 1.</source>
        <translation>所以 H(n) ≥ 2·H(n−1) + 1。</translation>
    </message>
    <message>
        <source>No more and no less: H(n) = 2·H(n−1) + 1.</source>
        <translation>不多也不少：H(n) = 2·H(n−1) + 1。</translation>
    </message>
    <message>
        <source>Add 1: H(n) + 1 = 2·(H(n−1) + 1).</source>
        <translation>两边加 1：H(n) + 1 = 2·(H(n−1) + 1)。</translation>
    </message>
    <message>
        <source>H(n) + 1 starts at 2, and doubles with each disc.</source>
        <translation>H(n) + 1 从 2 开始，每多一个盘就翻一倍。</translation>
    </message>
    <message>
        <source>So H(n) = 2ⁿ − 1.</source>
        <translation>所以 H(n) = 2ⁿ − 1。</translation>
    </message>
    <message>
        <source>“{name}” is no picture that can be read. Save it as PNG or JPEG</source>
        <translation>无法把“{name}”当作图片读取。请另存为 PNG 或 JPEG</translation>
    </message>
    <message>
        <source>This picture can&apos;t be read</source>
        <translation>无法读取这张图片</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>At n = {n} it gives {value}, not {ours}</source>
        <translation>n = {n} 时它算出 {value}，而不是 {ours}</translation>
    </message>
    <message>
        <source>Fill in the class results first</source>
        <translation>请先填写全班的成绩表</translation>
    </message>
    <message>
        <source>It fits every row so far</source>
        <translation>到目前为止，每一行都对得上</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Our table</source>
        <translation>我们的表格</translation>
    </message>
    <message>
        <source>Our formula</source>
        <translation>我们的公式</translation>
    </message>
    <message>
        <source>A formula in n, such as 3n + 2</source>
        <translation>关于 n 的公式，如 3n + 2</translation>
    </message>
    <message>
        <source>There is no audio device, so the sound is switched off</source>
        <translation>没有找到音频设备，已关闭声音</translation>
    </message>
</context>
</TS>
