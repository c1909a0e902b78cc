# Chinese words for the products that the search does not cover. Model-written.
# The format is in ../en/outside.yaml. SPOILERS: the words under `legacy` give away parts of that game's story.

texts:
  uncovered: "这个问题似乎与{name}有关，裁判不涵盖这部分内容。其规则可能与基础游戏不同，请查阅它自己的规则书。"
  left_out: "这个问题似乎与扩展《{name}》有关，而本次搜索没有包含它。请选择该扩展和2013版后再问一次。"

products:
  on_the_brink:
    name: 一触即发
  bio_terrorist:
    name: 生化恐怖分子挑战
    words: 恐怖分子, 恐怖份子, 生化恐怖, 生物恐怖
    hints: 抓捕, 逮捕, 逃脱, 破坏, 秘密移动
  in_the_lab:
    name: 扩展 In the Lab
    words: 实验室扩, 实验室挑战, 实验室版图, 飞行员, 病毒学家, 联络员, 现场主管, 离心机,
      分离器, 测序, 序列牌, 序列卡, 全球恐慌, 测试解药
    hints: 乘客, 声望, 培养皿
  state_of_emergency:
    name: 扩展 State of Emergency
    words: 紧急状态, 腹地, 内陆挑战, 超级细菌, 超级病毒, 超级病菌, 上校, 兽医, 药剂师, 基因剪接, 隔离标记, 检疫标记, 隔离指示物, 疫苗工厂, 工厂
    hints: 剂量, 动物, 疫苗, 紧急事件, 急救员
  legacy:
    words: 传承, 承传, 遗产版, 第一季, 第二季, 第零季, 贴纸, 伤疤, 疤痕, 创伤, 恐慌等级, 恐慌度, 资金等级, 暴乱, 暴动, 军事基地, 路障, 平民, 战役, 下个月, 补给方块, 避风港, 褪色,
      苏联, 安全屋, 剧透, 目标卡
    hints: 一月, 二月, 三月, 四月, 月份, 资金, 经费, 升级, 撕, 刮, 恐慌, 关系, 下一局, 五月, 六月, 七月, 八月, 九月, 十月, 沦陷
  iberia:
    words: 伊比利亚, 铁路, 铁轨, 净水, 净化水, 净化标记, 水手, 农学家, 政治家, 乡村医生, 港口
    hints: 护士, 医院, 火车, 区域, 病人, 水
  rising_tide:
    words: 力挽狂澜, 怒海, 堤坝, 水坝, 水泵, 泵站, 抽水站, 海平面, 水方块
    hints: 洪水, 风暴, 荷兰, 区域
  fall_of_rome:
    words: 罗马, 蛮族, 军团, 部落, 汪达尔, 哥特, 堡垒, 叛乱, 结盟, 洗劫
    hints: 战斗
  reign_of_cthulhu:
    words: 克苏鲁, 邪教徒, 教徒, 修格斯, 理智, 旧日支配者, 古神, 遗物, 圣物, 封印, 传送门, 调查员
    hints: 疯狂, 召唤
  the_cure:
    words: 骰子版, 重掷, 重骰
    hints: 骰子, 掷骰, 治疗中心
  contagion:
    words: 潜伏期, 扮演病毒
  hot_zone:
    words: 热区, 危机牌, 危机卡
  rapid_response:
    words: 快速反应, 沙漏, 货舱
  world_of_warcraft:
    words: 魔兽世界, 巫妖王, 食尸鬼
  star_wars:
    words: 星球大战, 绝地, 克隆人
  fate_of_the_fellowship:
    words: 魔戒, 指环王, 佛罗多, 戒灵

base_game: 基础版, 基础游戏, 普通版, 没有扩展, 不带扩展
not: 不是, 没有, 不玩, 没玩过
harmless: 和基础版, 跟基础版, 像基础版, 和基础游戏, 跟基础游戏, 像基础游戏, 瘟疫危机
tokens: 标记, 指示物, 板块

uncovered_topics:
  _map:
    - 开罗和哪些城市相邻
    - 马德里连着哪里
    - 从伦敦到北京最短路线
    - 巴格达有几个相邻城市
  _city_facts:
    - 莫斯科是哪种颜色
    - 黄色城市有哪些
    - 首尔人口是多少
  _strategy:
    - 最好的策略是什么
    - 怎么提高胜率
    - 研究站建在哪里最好
    - 应该先治哪种病
  _role_opinions:
    - 什么角色最厉害
    - 最佳角色组合
    - 新手选什么角色好
  _merchandise:
    - 游戏在哪里买
    - 一盒多少钱
    - 卡牌尺寸是多少
    - 推荐哪个扩展
  _digital:
    - 可以在线玩吗
    - 有手机版吗
  _trivia:
    - 这个游戏是谁设计的
    - 有什么类似的游戏
