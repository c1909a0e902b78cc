# Simplified Chinese captions, model-translated. The format is that of the base game's captions.yaml.

on-the-brink:
  opted-in: "在使用《一触即发》的游戏中，外勤人员在亚特兰大取一个蓝色方块作为样本。"
  not-opted-in: "在没有选用该扩展的游戏中，采集样本被拒绝。"

five-players:
  fifth-seat: "第四位玩家传染两座城市，随后轮到第五位玩家。"

seven-epidemics:
  rate-stays: "第七次蔓延在拉各斯放置三个方块，传染速率仍为4。"

event-count:
  one-too-many: "两位玩家已持有本局全部四张事件牌，所以声称抓到第五张被拒绝。"

archivist:
  card-just-flown: "档案管理员用东京牌飞到东京，再花一个行动取回这张牌。"
  twice-in-a-turn: "档案管理员取回亚特兰大牌，同一回合不能再取回迈阿密牌。"

archivist-hand-limit:
  eighth-card: "档案管理员取回第八张牌，不必弃牌就继续驾车。"
  ninth-card: "有了第九张牌，档案管理员弃牌之前不能继续驾车。"

containment-specialist:
  two-colors: "防堵专家驾车到有两个蓝色和三个黄色方块的迈阿密，每种颜色各移除一个。"

containment-moved-by-others:
  dispatched: "调度员让防堵专家驾车到芝加哥，那里的三个方块移除一个。"

containment-new-assignment:
  standing-still: "一位玩家在有三个方块的城市成为防堵专家，治疗一个之后仍剩两个。"

epidemiologist:
  any-city-card: "流行病学家在亚特兰大不花行动拿走医务兵的东京牌，再用最后一个行动飞到那里。"
  twice-in-a-turn: "流行病学家从医务兵那里拿一张牌，同一回合再拿第二张被拒绝。"

epidemiologist-timing:
  after-the-last-action: "流行病学家用最后一个行动来到医务兵所在的城市，在抓牌之前从他那里拿一张牌。"

field-operative:
  cure-with-samples: "外勤人员采集第三个蓝色样本，用这些样本和三张牌发现蓝色解药。"
  twice-in-a-turn: "外勤人员采集一个样本，同一回合再采集第二个被拒绝。"

samples-supply:
  out-of-turn: "就在科学家传染之前，外勤人员把三个红色样本中的两个放回供应堆。"

samples-eradication:
  last-cube: "外勤人员把已治愈的蓝色疾病的最后一个方块取作样本，蓝色疾病被根除。"

generalist:
  five-drives: "通才在一个回合内驾车五次，从亚特兰大到达米兰。"

troubleshooter:
  look-and-fly: "排障专家查看两张传染牌，出示东京牌飞到东京，再用这张牌建造研究所。"
  look-too-late: "驾车之后，排障专家不能再查看传染牌。"

troubleshooter-other-pawns:
  flying-a-teammate: "凭“特别指令”，排障专家让医务兵直飞东京，并保留那张牌。"
  being-flown: "调度员让排障专家直飞东京，照常弃掉那张牌。"

troubleshooter-travel-ban:
  one-card: "“商业旅行禁令”期间，排障专家只看到最上面的一张牌：利马。"

event-current-player:
  teammates-card: "医务兵在科学家的回合打出“流动医院”，移除方块的是科学家的驾车。"

borrowed-time:
  two-more: "科学家只剩一个行动时打出“争取时间”，驾车三次到达利马。"

borrowed-time-timing:
  before-the-draw: "行动已用完但还没抓牌，科学家打出“争取时间”，继续驾车。"
  after-the-draw: "科学家抓到“争取时间”，同一回合不能打出。"

commercial-travel-ban:
  one-round: "科学家打出“商业旅行禁令”后，每位玩家只传染一座城市，禁令在科学家下一回合开始时结束。"

travel-ban-epidemic:
  still-one-card: "禁令期间，一次蔓延把轨道上的速率提高到3，传染阶段仍只翻一张牌。"

travel-ban-mid-step:
  second-card-due: "第一张传染牌之后打出“商业旅行禁令”，第二张仍要翻开。"

travel-ban-planner:
  still-in-force: "应急规划师打出“商业旅行禁令”，禁令有效期间不能储存它。"

mobile-hospital:
  two-drives: "凭“流动医院”，科学家驾车到迈阿密并选择移除蓝色方块，再到波哥大移除一个黄色方块。"

mobile-hospital-timing:
  after-the-draw: "科学家抓到“流动医院”，同一回合不能打出。"

mobile-hospital-compulsory:
  no-color-named: "迈阿密有两种颜色的方块，所以在“流动医院”生效时，不指明颜色的驾车被拒绝。"

mobile-hospital-other-pawns:
  dispatched: "调度员打出“流动医院”，但不能靠让科学家驾车到迈阿密来移除方块。"

mobile-hospital-roles:
  both-cubes: "防堵专家凭“流动医院”驾车到迈阿密，那里的两个方块都被移除。"

new-assignment:
  works-at-once: "科学家成为医务兵，随即用一个行动治疗亚特兰大的全部三个方块。"
  role-in-use: "另一位玩家已是医务兵，所以科学家不能换成这个角色。"

new-assignment-old-role:
  taken-again: "医务兵成为科学家，应急规划师再次打出“新的任命”，成为医务兵。"

new-assignment-belongings:
  samples: "外勤人员成为医务兵，他的两个红色样本放回供应堆。"

new-assignment-generalist:
  after-the-fourth: "四个行动之后，科学家成为通才，在抓牌之前执行第五个行动。"

rapid-vaccine-deployment:
  linked-cities: "发现红色解药后，科学家随即移除相连的大阪和东京的红色方块。"
  cities-apart: "悉尼和东京不相连，所以这张牌不能从两地各移除一个方块。"

rapid-vaccine-timing:
  a-drive-between: "科学家发现红色解药后驾车到迈阿密，这时再打出“快速部署疫苗”已经太迟。"

re-examined-research:
  far-away: "科学家在亚特兰大把废牌堆中的东京牌交给在利马的医务兵。"

remote-treatment:
  two-cities: "科学家在亚特兰大移除开罗的一个黑色方块和东京的一个红色方块。"

remote-treatment-one-cube:
  only-cube: "开罗有版图上唯一的方块，“远程治疗”将它移除。"
  more-on-the-board: "版图上有六个方块时，只移除一个的“远程治疗”被拒绝。"

special-orders:
  paid-by-the-player: "凭“特别指令”，科学家弃掉东京牌，让医务兵飞到那里。"

special-orders-timing:
  after-the-draw: "科学家抓到“特别指令”，同一回合不能打出。"

special-orders-limits:
  operations-flight: "行动专家凭“特别指令”用自己的飞行把医务兵从亚特兰大送到东京，本回合不能再次使用。"
  sent-to-a-pawn: "“特别指令”不允许科学家像调度员那样把医务兵从东京调到亚特兰大。"

virulent-strain:
  a-whole-epidemic: "第一次蔓延是“急转直下”：拉各斯得到三个方块，黄色成为菌株，该牌生效，随后增加传染密度。"

strain-choice:
  a-tie: "第一次蔓延之后黑色和黄色各有三个方块，玩家抽签抽中黑色。"

strain-effects-last:
  after-a-cure: "黑色菌株已被治愈，但“慢性效应”仍给德里两个方块，“急转直下”仍把开罗的爆发算作两次。"

strain-resilient-population:
  before-hidden-pocket: "在“隐藏病灶”结算之前，“抗病人群”移除了废牌堆中唯一的黑色牌开罗。"

strain-city-order:
  last-cube: "阿尔及尔和德黑兰各应得到一个方块，但只剩一个，于是阿尔及尔得到它，随后游戏失败。"

strain-prevention:
  quarantined: "在开罗的检疫专家使阿尔及尔不受“未统计人口”影响，德里则得到第二个方块。"

chronic-effect:
  empty-city: "菌株为黑色时，没有方块的德里得到两个，已有一个的开罗得到一个。"

complex-molecular-structure:
  usual-number: "科学家通常所需的四张牌不足以治愈黑色菌株。"
  one-more: "科学家用五张牌治愈黑色菌株。"

government-interference:
  held: "亚特兰大有两个蓝色菌株方块，所以科学家不能直接驾车离开。"
  treated-first: "科学家治疗亚特兰大两个菌株方块中的一个，之后就可以离开。"

government-interference-treated:
  a-sample: "外勤人员把亚特兰大两个菌株方块中的一个取作样本，仍然不能离开。"

government-interference-airlift:
  airlifted: "巴黎有一个菌株方块且未经治疗，所以不能把医务兵空运出去。"

hidden-pocket:
  back-again: "已根除的黑色菌株卷土重来：废牌堆中的开罗和本次蔓延的城市德里各得到一个方块。"

rate-effect:
  one-extra-card: "速率为2时翻到两座黑色菌株的城市，本阶段总共翻三张牌。"

rate-effect-travel-ban:
  second-card: "禁令期间唯一的那张牌是黑色菌株的城市开罗，于是再翻第二张。"

slippery-slope:
  from-six: "标记在六时，开罗的一次菌株爆发把它推到八，游戏失败。"

unacceptable-loss:
  four-cubes: "拉各斯的蔓延使黄色成为菌株，四个黄色方块从供应堆中移除。"

uncounted-populations:
  any-city: "开罗和利马各有一个黄色菌株方块，两地都得到第二个，尽管开罗是黑色城市。"

mutation:
  into-the-deck: "第一次蔓延把两张变异牌洗到传染牌堆顶，其中一张随即被翻开。"

mutation-card:
  one-of-two: "变异牌在最底下那张牌的城市开罗放置一个紫色方块，速率为2时只需再翻一张牌。"

mutation-events:
  chosen-order: "科学家抓到两张不同的变异事件，选择先结算第二张。"
  two-at-once: "科学家抓到两张变异事件，随即按报出的顺序结算。"

mutation-intensifies:
  exactly-two: "开罗恰好有两个紫色方块，于是得到第三个。"

mutation-spreads:
  three-cities: "最底下的牌是开罗、利马和东京，每座城市各得到一个紫色方块。"

mutation-threatens:
  purple-already: "最底下的牌是已有一个紫色方块的开罗，于是补足到三个并发生爆发。"

mutation-event-with-epidemic:
  in-the-pause: "科学家先结算“变异威胁”，打出“空运”，然后才开始同时抓到的蔓延。"

mutation-bottom-card:
  passed-over: "最底下是一张变异牌，所以蔓延发生在它上面的城市拉各斯。"

mutation-resilient-population:
  not-a-city: "两张变异牌都在废牌堆中，“抗病人群”一张也不能移除。"

mutation-forecast:
  put-last: "“预测”翻出两张变异牌，科学家把它们放在四张城市牌之下。"

purple-infection:
  two-cubes: "翻到开罗时那里有一个紫色方块，于是得到一个黑色方块和第二个紫色方块。"

purple-infection-order:
  two-outbreaks: "大阪有三个红色和三个紫色方块，它的牌先引起红色爆发，再引起紫色爆发。"

purple-epidemic:
  only-afterwards: "蔓延只给大阪增加红色方块，第二个紫色方块要等传染阶段再次翻到这张牌时才放置。"

purple-disease:
  eradicated: "紫色疾病已被治愈，一个行动就移除亚特兰大的两个紫色方块，也是版图上最后的两个，将其根除。"

purple-supply:
  thirteenth-cube: "12个紫色方块全在版图上，而悉尼还应再得到一个，游戏失败。"

purple-cure:
  mixed-colors: "科学家用四种颜色的四张牌发现紫色解药，其中一张是有紫色方块的开罗。"
  no-purple-city: "科学家的四张牌中没有一张是有紫色方块的城市，发现解药被拒绝。"

mutation-victory:
  last-purple-cube: "已有四种解药而没有紫色解药时，科学家治疗最后一个紫色方块，游戏获胜。"

purple-house-rule:
  cards-but-not-mutations: "按这条村规，利马牌不会增加已治愈的紫色方块，但变异牌仍在开罗放置一个。"
