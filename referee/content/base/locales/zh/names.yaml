# Simplified Chinese names, model-translated. The format is that of en/names.yaml.

cities:
  algiers: 阿尔及尔
  atlanta: 亚特兰大
  baghdad: 巴格达
  bangkok: 曼谷
  beijing: 北京
  bogota: 波哥大
  buenos_aires: 布宜诺斯艾利斯
  cairo: 开罗
  chennai: {name: 金奈, also: [钦奈, 清奈]}
  chicago: 芝加哥
  delhi: {name: 德里, also: [新德里]}
  essen: 埃森
  ho_chi_minh_city: {name: 胡志明市, also: [胡志明, 西贡]}
  hong_kong: 香港
  istanbul: {name: 伊斯坦布尔, also: [伊斯坦堡]}
  jakarta: 雅加达
  johannesburg: {name: 约翰内斯堡, also: [约翰尼斯堡]}
  karachi: 卡拉奇
  khartoum: 喀土穆
  kinshasa: 金沙萨
  kolkata: 加尔各答
  lagos: 拉各斯
  lima: 利马
  london: 伦敦
  los_angeles: 洛杉矶
  madrid: 马德里
  manila: 马尼拉
  mexico_city: 墨西哥城
  miami: 迈阿密
  milan: 米兰
  montreal: {name: 蒙特利尔, also: [蒙特娄]}
  moscow: 莫斯科
  mumbai: 孟买
  new_york: 纽约
  osaka: 大阪
  paris: 巴黎
  riyadh: 利雅得
  san_francisco: {name: 旧金山, also: [圣弗朗西斯科, 三藩市]}
  santiago: 圣地亚哥
  sao_paulo: 圣保罗
  seoul: {name: 首尔, also: [汉城]}
  shanghai: 上海
  st_petersburg: 圣彼得堡
  sydney: 悉尼
  taipei: 台北
  tehran: 德黑兰
  tokyo: 东京
  toronto: 多伦多
  washington: 华盛顿

roles:
  contingency_planner: {name: 应急规划师, also: [应变专家]}
  dispatcher: 调度员
  medic: {name: 医务兵, also: [医生, 医疗兵]}
  operations_expert: 行动专家
  quarantine_specialist: {name: 检疫专家, also: [隔离专家]}
  researcher: 研究员
  scientist: 科学家

cards:
  airlift: 空运
  forecast: {name: 预测, also: [预报]}
  government_grant: {name: 政府拨款, also: [政府资助]}
  one_quiet_night: {name: 平静的一夜, also: [寂静的一夜, 平静之夜]}
  resilient_population: {name: 抗病人群, also: [免疫人群]}
  epidemic: {name: 蔓延, also: [蔓延牌]}

colors:
  black: {name: 黑色, also: [黑]}
  blue: {name: 蓝色, also: [蓝]}
  red: {name: 红色, also: [红]}
  yellow: {name: 黄色, also: [黄]}

moves:
  drive: {name: 驾车, also: [乘船]}
  direct_flight: 直飞
  charter_flight: 包机
  shuttle_flight: {name: 定点往返班机, also: [往返班机, 穿梭航班]}
  dispatch: 调度
  operations_flight: 行动专家飞行
  build_station: {name: 建立研究所, also: [建立一个研究所]}
  treat: {name: 治疗疾病, also: [治疗]}
  share_knowledge: 分享知识
  discover_cure: {name: 发现解药, also: [发现一种解药]}
  store_event: 保存事件牌
  pass: 空过
  end_actions: {name: 结束行动, also: [放弃, 放弃行动]}
  arrange_forecast: 排列预测牌
  discard: {name: 弃掉, also: [弃牌]}
  draw: {name: 抓牌, also: [抽牌, 摸牌]}
  intensify: 增加传染密度
  infect: {name: 扮演疾病传播者, also: [疾病传播者阶段, 扮演传播者, 传染阶段]}
  set_cubes: 更正方块
  set_pawn: 更正棋子位置
  set_outbreaks: 更正爆发次数
  swap_cards: 对调两张牌
  merge_piles: 合并牌叠
  set_station: 更正研究所
  move_card: 移动一张牌
  restate: 重述局面

phases:
  actions: {name: 行动, also: [行动阶段]}
  between_epidemics: 两次蔓延之间
  turn_end: 回合结束
  over: 游戏结束

statuses:
  active: 未治愈
  cured: {name: 治愈, also: [已治愈]}
  eradicated: {name: 被根除, also: [已根除, 根除]}
