# Ways of asking for each ruling in Simplified Chinese, model-written, in the format of the base game's questions.yaml.

on-the-brink:
  - 一触即发里有什么
  - 第一个扩展增加了什么
  - 致命菌株和变异能一起玩吗

five-players:
  - 可以五个人玩吗
  - 5人局起始几张手牌
  - 扩展能加第五名玩家吗

seven-epidemics:
  - 传奇难度怎么玩
  - 可以用七张蔓延牌吗
  - 第七次蔓延后传染速率是多少

event-count:
  - 加扩展后放几张事件牌
  - 13张事件牌都要用吗
  - 每名玩家两张事件牌吗

archivist:
  - 档案管理员有什么能力
  - 档案管理员能从废牌堆拿任意牌吗
  - 档案管理员能拿回刚用来直飞的牌吗

archivist-hand-limit:
  - 档案管理员的手牌上限
  - 档案管理员能拿8张牌吗
  - 档案管理员有九张牌怎么办

containment-specialist:
  - 防堵专家有什么能力
  - 只有一个方块防堵专家会移除吗
  - 防堵专家进入有两种颜色的城市

containment-moved-by-others:
  - 调度员移动防堵专家会移除方块吗
  - 空运防堵专家
  - 防堵专家在别人回合生效吗

containment-new-assignment:
  - 在有三个方块的城市变成防堵专家
  - 新的任命换成防堵专家会马上移除方块吗
  - 换成防堵专家算进入城市吗

epidemiologist:
  - 流行病学家有什么能力
  - 流行病学家拿牌要花行动吗
  - 流行病学家能给别人牌吗

epidemiologist-timing:
  - 流行病学家最后一个行动后还能拿牌吗
  - 流行病学家抓牌后能拿牌吗
  - 流行病学家什么时候能用能力

field-operative:
  - 外勤人员有什么能力
  - 发现解药要几个样本
  - 一回合能采集两个样本吗

samples-supply:
  - 样本能放回供应堆吗
  - 方块用完了但外勤人员牌上还有
  - 什么时候能归还样本

samples-eradication:
  - 样本会妨碍根除吗
  - 最后一个方块被采样算根除吗
  - 外勤人员牌上还有方块算根除吗

generalist:
  - 通才有几个行动
  - 通才有什么能力
  - 哪个角色有五个行动

troubleshooter:
  - 排障专家有什么能力
  - 排障专家直飞要弃牌吗
  - 排障专家能看几张传染牌

troubleshooter-other-pawns:
  - 调度员让排障专家直飞要弃牌吗
  - 排障专家用特别指令移动别人的棋子
  - 排障专家让别人直飞能留牌吗

troubleshooter-travel-ban:
  - 旅行禁令期间的排障专家
  - 禁令期间排障专家看几张牌
  - 速率效应让排障专家多看一张吗

event-current-player:
  - 能在别人回合打争取时间吗
  - 争取时间的行动给谁
  - 能替队友打流动医院吗

borrowed-time:
  - 争取时间有什么效果
  - 争取时间多几个行动
  - 通才用争取时间

borrowed-time-timing:
  - 第四个行动后能打争取时间吗
  - 刚抓到争取时间能马上用吗
  - 什么时候打争取时间太晚

commercial-travel-ban:
  - 商业旅行禁令有什么效果
  - 旅行禁令持续多久
  - 旅行禁令期间能飞吗

travel-ban-epidemic:
  - 旅行禁令期间发生蔓延
  - 蔓延会取消旅行禁令吗
  - 禁令期间传染速率标记还前进吗

travel-ban-mid-step:
  - 翻了第一张传染牌后打旅行禁令
  - 传染阶段中途打旅行禁令
  - 旅行禁令能阻止第二张传染牌吗

travel-ban-planner:
  - 应急规划师能拿生效中的旅行禁令吗
  - 什么时候能保存旅行禁令
  - 应急规划师再次打出旅行禁令

mobile-hospital:
  - 流动医院有什么效果
  - 流动医院对飞行有效吗
  - 流动医院移除几个方块

mobile-hospital-timing:
  - 什么时候能打流动医院
  - 抓牌后能打流动医院吗
  - 流动医院对之前的驾车有效吗

mobile-hospital-compulsory:
  - 流动医院是强制的吗
  - 用流动医院可以不移除方块吗
  - 流动医院要选颜色吗

mobile-hospital-other-pawns:
  - 调度员用流动医院移动别人的棋子
  - 流动医院和特别指令
  - 移动队友时流动医院生效吗

mobile-hospital-roles:
  - 防堵专家用流动医院
  - 医务兵用流动医院会移除全部方块吗
  - 流动医院和角色能力叠加吗

new-assignment:
  - 新的任命有什么效果
  - 游戏中途能换角色吗
  - 两名玩家能互换角色吗

new-assignment-old-role:
  - 换掉的角色还能再选吗
  - 能换回原来的角色吗
  - 新的任命后旧角色移出游戏吗

new-assignment-belongings:
  - 换角色后保存的事件牌怎么办
  - 新的任命后样本怎么办
  - 应急规划师换角色能留牌吗

new-assignment-generalist:
  - 回合中途变成通才
  - 四个行动后用新的任命换成通才
  - 通才换角色后还剩几个行动

rapid-vaccine-deployment:
  - 快速部署疫苗有什么效果
  - 快速部署疫苗的城市必须相连吗
  - 快速部署疫苗移除几个方块

rapid-vaccine-timing:
  - 什么时候打快速部署疫苗
  - 快速部署疫苗能用于早先治愈的疾病吗
  - 发现解药后移动了还能快速部署疫苗吗

re-examined-research:
  - 重审研究有什么效果
  - 重审研究能拿事件牌吗
  - 重审研究能把牌给别的玩家吗

remote-treatment:
  - 远程治疗有什么效果
  - 远程治疗能选两座不同城市吗
  - 两张传染牌之间能打远程治疗吗

remote-treatment-one-cube:
  - 远程治疗能只移除一个方块吗
  - 只剩一个方块时的远程治疗
  - 版图上没有方块能打远程治疗吗

special-orders:
  - 特别指令有什么效果
  - 特别指令飞行用谁的牌
  - 特别指令能移动两个棋子吗

special-orders-timing:
  - 什么时候能打特别指令
  - 抓牌后能打特别指令吗
  - 特别指令持续到下回合吗

special-orders-limits:
  - 特别指令能像调度员那样移到别的棋子处吗
  - 特别指令能让别的棋子治疗吗
  - 特别指令允许哪些移动

virulent-strain:
  - 致命菌株怎么玩
  - 致命菌株挑战怎么准备
  - 菌株蔓延牌的效果什么时候结算

strain-choice:
  - 哪种颜色是致命菌株
  - 决定菌株时方块数相同怎么办
  - 紫色能成为致命菌株吗

strain-effects-last:
  - 菌株效果会叠加吗
  - 新的菌株牌会替换旧的吗
  - 治愈后菌株效果还在吗

strain-resilient-population:
  - 菌株效果之前能打事件牌吗
  - 隐藏病灶之前打抗病人群
  - 菌株蔓延期间打事件牌

strain-city-order:
  - 未统计人口的城市顺序
  - 隐藏病灶的城市顺序
  - 菌株牌先给哪座城市放方块

strain-prevention:
  - 检疫专家能阻止未统计人口吗
  - 医务兵能阻止隐藏病灶吗
  - 检疫专家和慢性效应

chronic-effect:
  - 慢性效应有什么效果
  - 慢性效应空城放两个方块吗
  - 慢性效应对爆发有效吗

complex-molecular-structure:
  - 复杂分子结构有什么效果
  - 治愈致命菌株要几张牌
  - 科学家遇到复杂分子结构

government-interference:
  - 政府干预有什么效果
  - 能离开有菌株方块的城市吗
  - 政府干预下必须先治疗才能走吗

government-interference-treated:
  - 采样算政府干预的治疗吗
  - 流动医院和政府干预
  - 防堵专家的移除满足政府干预吗

government-interference-airlift:
  - 空运能无视政府干预吗
  - 政府干预下调度员能把棋子移走吗
  - 特别指令和政府干预

hidden-pocket:
  - 隐藏病灶有什么效果
  - 被根除的菌株会回来吗
  - 隐藏病灶会失去解药吗

rate-effect:
  - 速率效应有什么效果
  - 速率效应多翻几张牌
  - 菌株被根除后速率效应还有效吗

rate-effect-travel-ban:
  - 旅行禁令期间的速率效应
  - 旅行禁令能阻止速率效应吗
  - 禁令期间翻到菌株城市要翻第二张吗

slippery-slope:
  - 急转直下有什么效果
  - 菌株爆发算两次吗
  - 急转直下和连锁反应

unacceptable-loss:
  - 惨重损失有什么效果
  - 惨重损失时不足四个方块
  - 惨重损失拿光供应堆会输吗

uncounted-populations:
  - 未统计人口有什么效果
  - 未统计人口对有两个方块的城市有效吗
  - 未统计人口会引起爆发吗

mutation:
  - 变异挑战怎么玩
  - 紫色疾病怎么准备
  - 紫色方块是干什么的

mutation-card:
  - 传染时翻到变异牌怎么办
  - 变异牌算在传染速率里吗
  - 紫色被根除后翻到变异牌

mutation-events:
  - 变异事件能留在手里吗
  - 抓到变异事件要补抓吗
  - 应急规划师能拿变异事件吗

mutation-intensifies:
  - 变异加剧有什么效果
  - 变异加剧要洗牌吗
  - 变异加剧时有三个紫色方块

mutation-spreads:
  - 变异扩散有什么效果
  - 变异扩散影响几座城市
  - 变异扩散从牌堆顶还是底翻

mutation-threatens:
  - 变异威胁有什么效果
  - 变异威胁的城市已有紫色方块
  - 变异威胁算蔓延吗

mutation-event-with-epidemic:
  - 同时抓到变异事件和蔓延
  - 先结算蔓延还是变异
  - 变异和蔓延之间能打事件牌吗

mutation-bottom-card:
  - 最底下的牌是变异牌
  - 蔓延翻出变异牌
  - 传染牌堆只剩变异牌

mutation-resilient-population:
  - 抗病人群能移除变异牌吗
  - 能把变异牌移出游戏吗
  - 从传染牌废牌堆去掉变异牌

mutation-forecast:
  - 预测看到变异牌
  - 预测能调整变异牌吗
  - 排障专家看到变异牌

purple-infection:
  - 翻到有紫色方块的城市
  - 放紫色还是城市本色
  - 城市有紫色但本色已根除

purple-infection-order:
  - 先放紫色还是本色
  - 紫色和黄色同时爆发
  - 一座城市能紫色和本色都爆发吗

purple-epidemic:
  - 有紫色方块的城市发生蔓延
  - 蔓延会加紫色方块吗
  - 蔓延放三个紫色方块吗

purple-disease:
  - 紫色会爆发吗
  - 紫色方块怎么治疗
  - 紫色能根除吗

purple-supply:
  - 紫色方块有几个
  - 紫色方块用完了会输吗
  - 紫色方块用12个还是24个

purple-cure:
  - 怎么治愈紫色疾病
  - 紫色解药要什么牌
  - 版图上没有紫色方块能发现紫色解药吗

mutation-victory:
  - 变异挑战要五种解药才赢吗
  - 四种解药且没有紫色方块算赢吗
  - 变异挑战怎么获胜

purple-house-rule:
  - 解药村规对紫色有效吗
  - 紫色治愈后还放方块吗
  - 紫色有解药后变异还放方块吗
