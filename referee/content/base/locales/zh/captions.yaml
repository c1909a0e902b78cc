# Simplified Chinese captions, model-translated. The format is described in ../en/captions.yaml.

editions:
  toronto-in-2008: "在2008版版图上，科学家从芝加哥驾车到多伦多。"
  toronto-in-2013: "2013版版图上该处是蒙特利尔，从芝加哥驾车到多伦多被拒绝。"

turn-order:
  a-whole-turn: "科学家执行最后一个行动，抓两张牌，传染两座城市，随后轮到下一位玩家。"
  action-after-the-draw: "科学家抓到巴黎牌后想立刻用它飞行，但行动阶段已经结束。"

actions:
  stopping-early: "科学家驾车一次后放弃其余三个行动，直接抓牌。"
  a-fifth-action: "科学家驾车四次从亚特兰大到达巴黎，第五次被拒绝。"
  passing-in-2008: "在2008版中，科学家空过最后一个行动，然后抓牌。"

whose-move:
  event-out-of-turn: "在科学家的回合，医务兵打出自己的“政府拨款”并选择开罗。"
  action-out-of-turn: "在科学家的回合，医务兵想驾车去迈阿密，被拒绝。"
  share-between-others: "在科学家的回合，即使三人都在亚特兰大，医务兵也不能把亚特兰大牌交给调度员。"

consent:
  taken-as-agreed: "科学家用“空运”把医务兵送到拉各斯，裁判视为医务兵已经同意。"

drive:
  across-the-edge: "科学家从悉尼驾车越过地图边缘，一个行动就到达洛杉矶。"
  no-line: "伦敦与米兰之间没有连线，科学家的驾车被拒绝。"

direct-flight:
  destination-card: "科学家在亚特兰大弃掉东京牌，直飞东京。"
  teammates-card: "东京牌在医务兵手中，科学家不能用它直飞东京。"

charter-flight:
  card-of-this-city: "科学家在利马弃掉利马牌，包机飞往莫斯科。"
  only-the-destination: "科学家只有莫斯科牌，不能从利马包机出发。"

shuttle-flight:
  two-stations: "亚特兰大和德里都有研究所，科学家无需用牌就在两地间飞行。"
  no-station-to-leave: "迈阿密没有研究所，从那里乘定点往返班机去德里的研究所被拒绝。"

must-move:
  flight-on-the-spot: "科学家已在巴黎，想用巴黎牌飞往巴黎，被拒绝。"
  flight-next-door: "科学家可以用巴黎牌从巴黎包机出发，哪怕只是飞到相邻的伦敦。"

pawns-together:
  joining-two-others: "科学家驾车进入医务兵和研究员所在的迈阿密，再继续前往波哥大。"

build-station:
  with-the-card: "科学家在开罗弃掉开罗牌，建立研究所。"
  card-of-another-city: "科学家身在阿尔及尔，手中只有开罗牌，不能建立研究所。"

station-limit:
  moving-one: "六个研究所都已放出，科学家弃掉悉尼牌，把亚特兰大的研究所移到悉尼。"
  a-seventh: "六个研究所都已放出，不移走其中一个就在悉尼建立研究所，被拒绝。"
  moving-too-soon: "供应堆里还有五个研究所，不能把亚特兰大的研究所移到悉尼。"

treat-disease:
  one-cube: "科学家在蓝色城市巴黎治疗黑色疾病，移除两个黑色方块中的一个。"
  cured-color: "红色已治愈，一个行动就移除东京的全部三个红色方块。"
  next-door: "红色方块在东京，身在相邻大阪的科学家没有可治疗的方块。"

treat-several-colors:
  two-actions: "医务兵用一个行动清除伊斯坦布尔的黑色方块，再用一个行动清除蓝色方块。"
  one-action-left: "医务兵用最后一个行动清除伊斯坦布尔的黑色方块，没有行动再处理蓝色。"

share-knowledge:
  card-of-this-city: "两人都在莫斯科，科学家从医务兵那里拿走莫斯科牌。"
  another-card: "两人都在莫斯科，科学家不能从医务兵那里拿走巴黎牌。"

discover-cure:
  any-station: "调度员在红色城市东京的研究所弃掉五张蓝色牌，发现蓝色解药。"
  pooled-cards: "调度员有四张蓝色牌，第五张在同城的医务兵手中，发现解药被拒绝。"

pointless-actions:
  second-cure: "蓝色已治愈，科学家不能再用四张蓝色牌重复发现解药。"
  second-station: "亚特兰大已有研究所，科学家不能在那里再建一个。"
  ending-instead: "科学家没有有用的事可做，于是结束行动并抓牌。"

cured-still-spreads:
  new-cube-and-outbreak: "黄色已治愈，但传染牌仍给拉各斯放上一个方块，并使圣地亚哥爆发。"

eradication:
  last-cube: "红色已治愈，治疗掉它在大阪的最后几个方块后，它即被根除。"
  cure-with-no-cubes: "版图上没有蓝色方块，科学家发现解药后蓝色当场被根除。"
  cleared-but-uncured: "红色尚未治愈时最后一个红色方块被治疗掉，首尔牌又让红色卷土重来。"

eradicated-cards:
  infection-card: "红色已被根除，东京不放方块，但仍算作两张传染牌之一。"
  epidemic: "东京的蔓延不放置已根除的红色方块，但传染速率照样上升，也照样增加传染密度。"
  no-card-in-its-place: "红色已被根除，东京牌没有效果，但回合仍在第二张牌后结束，第三张被拒绝。"

drawing-cards:
  full-hand: "科学家已有七张牌，仍要一次再抓两张。"
  skipping-the-draw: "科学家手牌已满，想跳过抓牌直接传染，被拒绝。"

hand-limit:
  down-to-seven: "科学家抓牌后有九张，弃掉一张新牌并打出“空运”，游戏继续。"
  still-eight: "科学家抓牌后有九张，只弃掉一张，传染阶段不能开始。"

hand-limit-timing:
  after-the-epidemic: "科学家抓到第八张牌和一张蔓延牌，先结算蔓延，再弃牌，然后才传染。"
  waiting-for-infections: "蔓延之后科学家仍有八张牌，弃牌之前不能翻传染牌。"

hand-limit-after-share:
  cure-first: "科学家拿到第八张牌，凑齐了解药，但弃牌之前不能发现解药。"
  receiver-discards: "医务兵在科学家的回合得到第八张牌，立即弃牌，随后行动继续。"

hand-limit-what-counts:
  event-counts: "七张城市牌加一张“空运”共八张，科学家不能继续进行传染。"
  stored-event: "应急规划师手持七张牌，保存“空运”后继续驾车，无需弃牌。"

voluntary-discard:
  unwanted-card: "科学家只有两张牌，想弃掉利马牌，被拒绝。"
  over-the-limit: "科学家抓牌后有八张，这时才可以弃掉利马牌。"

taking-discards:
  another-role: "科学家想从废牌堆拿走“空运”，被拒绝。"
  city-card: "即使是应急规划师，也不能从废牌堆拿走巴黎牌。"

epidemic:
  three-steps: "蔓延给拉各斯放上三个方块，废牌洗回牌堆顶，随后进行传染阶段。"
  skipping-intensify: "拉各斯发生蔓延后，未增加传染密度就翻传染牌，被拒绝。"

epidemic-existing-cubes:
  one-cube-there: "大阪已有一个红色方块，蔓延把它补到三个并引起一次爆发。"
  another-color-there: "马德里只有黑色方块，蔓延放上三个蓝色方块而不爆发，已有七次爆发的队伍得以幸存。"

intensify:
  discards-come-back: "增加传染密度把埃森、利马和发生蔓延的德里放回牌堆顶，利马再次被翻开。"
  a-new-city: "增加传染密度后最上面三张是德里、埃森和利马，下一张不可能是悉尼。"

epidemic-card:
  no-replacement: "科学家抓到巴黎牌和蔓延牌后想补抓一张，被拒绝。"
  one-of-the-two: "在2008版中蔓延牌同样是两张牌之一且不留在手中，六张手牌只增至七张，游戏继续。"

double-epidemic:
  second-city-breaks-out: "两次蔓延先后发生在拉各斯和大阪，大阪牌单独洗回牌堆顶，最先被翻开并爆发。"
  both-before-intensify: "抓到两张蔓延牌时，第一次蔓延增加传染密度之前不能开始第二次。"

infection:
  two-cards: "传染速率为2，莫斯科和利马各得到一个本色方块，回合结束。"
  one-card-short: "两张传染牌只翻了一张，下一位玩家还不能移动。"

infection-rate:
  third-epidemic: "第三次蔓延使传染速率升到3，当回合就翻开三张传染牌。"
  first-epidemic: "第一次蔓延后传染速率仍为2，回合在第二张传染牌后结束，第三张被拒绝。"

infection-deck-empty:
  last-card: "大阪是传染牌抓牌堆的最后一张，翻开后废牌堆立即洗成新的抓牌堆。"

outbreak:
  fourth-cube: "首尔已有三个红色方块，翻到它的牌引起爆发，波及北京、上海和东京。"

outbreak-colors:
  colors-do-not-add-up: "阿尔及尔爆发，巴黎只是在三个蓝色方块之外再得到一个黑色方块。"
  chain-keeps-its-color: "蓝色城市巴黎有三个黑色方块，被阿尔及尔引爆后向相邻城市扩散黑色。"

chain-reaction:
  no-bouncing-back: "圣地亚哥引爆利马，利马不会反过来再引爆圣地亚哥，标记从五走到七，游戏继续。"

chain-two-cubes:
  one-from-each: "阿尔及尔爆发并引爆开罗，伊斯坦布尔从两地各得到一个黑色方块。"
  filled-then-set-off: "伊斯坦布尔原有两个方块，被阿尔及尔的爆发填满，再被开罗的爆发引爆。"

outbreak-twice:
  two-cards: "利马在圣地亚哥引起的连锁反应中爆发，接着翻到它自己的牌时再次爆发。"

chain-order:
  first-in-first-out: "大阪引爆台北和东京，台北的爆发结算完后才轮到东京。"

event-cards:
  costs-no-action: "科学家只剩一个行动，对德里打出“政府拨款”后，仍能用这个行动飞过去。"
  played-twice: "“空运”打出后已进入废牌堆，不能再把第二个棋子送到开罗。"

event-timing:
  between-epidemics: "两次蔓延中的第一次结算完后、第二次开始前，可以打出“空运”。"
  before-intensify: "在2013版中，蔓延放置方块之后、增加传染密度之前打出“空运”，被拒绝。"
  before-intensify-in-2008: "在2008版中，蔓延放置方块之后、增加传染密度之前可以打出“空运”。"

event-timing-2008:
  inside-an-epidemic: "在2008版中，一抓到蔓延牌就打出一张事件牌，增加传染密度之前再打出一张。"
  card-already-seen: "即使在2008版中，也要先结算首尔牌及其爆发，才能打出“平静的一夜”来应对。"

event-between-player-cards:
  before-the-draw: "科学家在最后一个行动之后打出“空运”，然后一次抓两张牌。"
  one-card-first: "科学家想在两张牌之间打出“空运”，只抓一张牌，被拒绝。"

event-during-epidemic:
  too-late: "在2013版中，与蔓延牌同时抓到的“空运”不能在这次蔓延之前打出。"
  after-intensify: "与蔓延牌同时抓到的“空运”，在增加传染密度完成后打出。"
  in-2008: "在2008版中，与蔓延牌同时抓到的“空运”可以在翻开蔓延的城市之前打出。"

event-between-infections:
  guarding-the-next-card: "首尔的爆发照常生效，但随后把检疫专家空运到东京，挡住了下一张牌。"

event-while-discarding:
  teammates-event: "科学家持有八张牌时，医务兵打出“空运”，随后科学家弃牌。"
  still-owed: "医务兵打出“空运”后科学家仍有八张牌，传染阶段还不能开始。"

airlift:
  medic-lands: "科学家把医务兵空运到卡拉奇，他一降落就清除了已治愈的黑色方块。"
  same-city: "医务兵已在卡拉奇，不能把他空运到那里。"

government-grant:
  far-away: "“政府拨款”在香港放置研究所，那里没有棋子，也不用香港牌。"
  station-already-there: "亚特兰大已有研究所，不能对它打出“政府拨款”。"

grant-six-stations:
  moving-one: "六个研究所都已放出，“政府拨款”把利马的研究所移到拉各斯。"
  a-seventh: "六个研究所都已放出，“政府拨款”不能在拉各斯增加第七个。"

forecast:
  chosen-order: "“预测”翻开六张牌，悉尼和巴黎被排在最上面，随后这两座城市被传染。"
  leaving-one-out: "“预测”的六张牌只放回五张、漏掉波哥大，被拒绝。"

forecast-timing:
  after-intensify: "增加传染密度之后打出“预测”，排列重洗的六张牌，把发生蔓延的拉各斯放在最后。"
  buried-in-2008: "在2008版中，蔓延期间用“预测”把悉尼排在第一，但增加传染密度把大阪压在上面，悉尼第二个才翻开。"
  inside-an-epidemic: "在2013版中，蔓延牌已抓到而尚未结算时打出“预测”，被拒绝。"

one-quiet-night:
  one-step-skipped: "打出“平静的一夜”后，科学家照常抓牌但不传染，下一位玩家则照常传染。"
  turning-a-card-anyway: "打出“平静的一夜”后，在该阶段翻开开罗的传染牌，被拒绝。"

quiet-night-epidemic:
  epidemic-goes-ahead: "尽管打出了“平静的一夜”，蔓延仍给拉各斯放上三个方块，只有传染阶段被跳过。"
  skipping-the-epidemic: "打出“平静的一夜”后科学家抓到蔓延牌，想不结算它，被拒绝。"

quiet-night-mid-step:
  next-turn-is-skipped: "在第一张传染牌之后打出“平静的一夜”，第二张照常翻开，被跳过的是下一回合的传染阶段。"
  skipping-the-second-card: "第一张传染牌之后打出了“平静的一夜”，但第二张翻开之前下一位玩家不能开始。"

quiet-night-twice:
  played-back-to-back: "应急规划师在跳过发生前两次打出“平静的一夜”，下一回合仍照常传染。"
  played-a-turn-apart: "应急规划师在第一次跳过之后再次打出“平静的一夜”，于是又跳过一个传染阶段。"

resilient-population:
  not-immune: "“抗病人群”移除了利马牌，但圣地亚哥的爆发仍给利马放上一个方块。"
  pile-is-empty: "增加传染密度后废牌堆已空，“抗病人群”不能再移除拉各斯牌。"
  step-over-in-2008: "在2008版中，开罗牌在传染阶段结束时才进入废牌堆，随后“抗病人群”把它移除。"

resilient-during-epidemic:
  the-epidemics-city: "与蔓延牌同时抓到的“抗病人群”，在增加传染密度之前移除了发生蔓延的拉各斯的牌。"
  too-early: "在2013版中，已抓到蔓延牌而其城市尚未被传染时打出“抗病人群”，被拒绝。"
  early-in-2008: "在2008版中，即使蔓延的城市尚未翻开，“抗病人群”也可以移除利马牌。"

resilient-just-turned:
  in-2013: "在2013版中，开罗是本阶段第一张传染牌，“抗病人群”在翻第二张之前就把它移除。"
  in-2008: "在2008版中，开罗是本阶段第一张传染牌，该阶段结束前不能移除它。"

medic:
  whole-color: "黑色尚未治愈，医务兵仍用一个行动移除孟买的全部三个黑色方块。"
  passing-through: "黄色已治愈，医务兵只需驾车经过就清除了迈阿密和波哥大的方块。"

medic-automatic:
  teammates-cure: "科学家发现蓝色解药时，医务兵所在的埃森有最后的蓝色方块，它们立即被移除，蓝色被根除。"

medic-prevention:
  cured-color: "红色已治愈，身在东京的医务兵既挡住东京牌的方块，也挡住大阪爆发带来的方块。"
  uncured-color: "红色尚未治愈，即使医务兵在东京，东京仍得到方块。"

scientist:
  four-cards: "科学家在亚特兰大的研究所用四张蓝色牌发现蓝色解药。"
  no-station: "科学家有四张蓝色牌，但巴黎没有研究所，发现解药被拒绝。"

researcher:
  any-city-card: "第一个回合，研究员就在亚特兰大把东京牌交给医务兵。"
  from-afar: "身在亚特兰大的研究员不能把牌交给身在迈阿密的医务兵。"

researcher-direction:
  taking-from-her: "医务兵在自己的回合，于亚特兰大从研究员那里拿走德里牌。"
  she-takes: "研究员想在亚特兰大从医务兵那里拿走德里牌，被拒绝。"

researcher-events:
  in-2013: "在2013版中，研究员不能把“空运”交给同城的医务兵。"
  in-2008: "在2008版中，研究员把“空运”交给同城的医务兵。"

dispatcher:
  moving-and-joining: "调度员让医务兵从开罗驾车到巴格达，然后无需用牌，自己也移过去会合。"
  nobody-there: "东京没有任何棋子，调度员不能不用牌就把医务兵调到那里。"

dispatcher-cards:
  his-own-card: "身在亚特兰大的调度员弃掉自己的开罗牌，让医务兵从开罗包机飞往悉尼。"
  the-owners-card: "调度员不能用医务兵自己的悉尼牌让医务兵直飞悉尼。"

dispatcher-limits:
  treating-from-afar: "调度员把医务兵移到巴格达，但医务兵不能在调度员的回合治疗那里未治愈的方块。"
  medic-still-clears: "黑色已治愈，调度员一把医务兵移到巴格达，那里的方块就被清除。"

operations-expert:
  build-fly-build: "行动专家不用牌在利马建立研究所，弃掉巴黎牌飞到德里，再建一个。"
  second-flight: "行动专家用特殊飞行到达德里的研究所，同一回合的第二次被拒绝。"
  no-flight-in-2008: "在2008版中，行动专家不能弃掉巴黎牌从亚特兰大的研究所飞往德里。"

contingency-planner:
  teammates-event: "医务兵打出“空运”，应急规划师从废牌堆中把它取出保存。"
  one-at-a-time: "应急规划师已保存着“空运”，不能再取“预测”。"

planner-reuse:
  twice: "应急规划师从手牌打出“空运”，把它保存起来，再打出第二次。"
  a-third-time: "从角色牌上打出的“空运”被移出游戏，不能再次保存。"

quarantine-specialist:
  here-and-next-door: "在科学家的回合，身在巴黎的检疫专家使巴黎和相邻的阿尔及尔都不放方块。"
  two-links-away: "开罗与身在巴黎的检疫专家相隔两条连线，照常得到方块。"

quarantine-epidemic:
  next-door: "身在东京的检疫专家为大阪挡住蔓延的方块，但传染速率照样上升，也照样增加传染密度。"

quarantine-outbreak:
  protected-city: "首尔有三个方块，但与身在东京的检疫专家相邻，翻到它的牌不会引起第八次爆发。"
  farther-away: "开罗在保护范围之外照常爆发，但身在巴黎的检疫专家使已满的阿尔及尔不卷入连锁反应。"

victory:
  fourth-cure: "科学家发现第四种解药，版图上虽仍有方块，全队即告获胜。"
  no-draw-afterward: "最后一个行动发现了第四种解药，随后的抓牌被拒绝。"

defeat-outbreaks:
  eighth-in-a-chain: "圣地亚哥的爆发是第七次，它引爆利马成为第八次，游戏失败。"
  seventh: "圣地亚哥的爆发是第七次，游戏继续。"

defeat-cubes:
  one-too-many: "迈阿密得到最后一个黄色方块，游戏继续；圣地亚哥再需要一个时，游戏失败。"
  surplus-needs-no-supply: "最后两个黄色方块足够在蔓延时补满圣地亚哥，直到其爆发需要给利马放方块时，游戏才失败。"

defeat-cards:
  one-card-left: "科学家必须抓牌而牌堆只剩一张，游戏失败。"
  taking-the-last-card: "牌堆里只剩巴黎牌，单独抓这一张被拒绝。"

last-player-cards:
  winning-on-an-empty-deck: "医务兵抓走最后两张牌并完成传染，随后科学家发现第四种解药而获胜。"
  losing-at-the-draw: "牌堆已空，科学家仍可执行行动，到抓牌时游戏才失败。"

game-over:
  event-after-defeat: "首尔的爆发是第八次，事后再把检疫专家空运过去，被拒绝。"
  event-in-time: "在翻开首尔牌之前把检疫专家空运到首尔，阻止了第八次爆发。"

naming-cards:
  named-at-a-table: "在实体对局中，操作报出翻到的传染牌是开罗，开罗被传染。"
  unnamed-at-a-table: "在实体对局中，不报出翻到哪张牌的传染操作被拒绝。"
  named-when-dealt: "在由裁判发牌的对局中，指定开罗为传染牌，被拒绝。"

possible-cards:
  top-group-first: "利马是牌堆顶最后一张重洗的牌，翻开它之后才可能翻到悉尼。"
  card-in-a-hand: "巴黎牌在医务兵手中，科学家不可能抓到它。"

corrections:
  wrong-card-entered: "科学家的迈阿密牌被错输成米兰，对调两张牌后即可直飞迈阿密。"
  game-that-is-dealt: "在由裁判发牌的对局中，更正开罗的方块被拒绝。"

station-no-protection:
  atlanta-breaks-out: "亚特兰大有研究所、两个棋子和三个方块，仍和其他城市一样爆发。"

cured-stops-infection:
  cards-but-not-epidemics: "启用村规且黄色已治愈时，蔓延仍填满拉各斯，但随后它的传染牌没有效果。"
  official-rule: "不启用村规时，即使黄色已治愈，拉各斯仍得到方块。"

hand-limit-after-infection:
  discarding-last: "启用村规时，科学家在传染阶段保留八张牌，到下一回合开始前才弃牌。"
  shared-card: "即使启用村规，科学家也不能从医务兵那里拿到第八张牌后不弃牌就继续驾车。"
