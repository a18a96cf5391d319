export default {
  badLink: "无法打开此链接",
  notAllowed: (subject: string, found: string, allowed: string) =>
    `${subject}：不能是 ${found}，应为 ${allowed}。`,
  subjects: {
    speed: "速度",
    game: "游戏",
    option: "选项",
    seed: "种子",
    page: "页面",
  },
  range: (min: string, max: string) => `${min} 至 ${max}`,
  noOptions: "空",
  noWasm: "此浏览器无法运行 Coil",
  noWasmAdvice: "Coil 需要 WebAssembly。请启用它，或换用较新的浏览器。",
  noMemory: "地图太大，此设备无法载入",
  noMemoryAdvice: "内存不足，请选择较小的尺寸。",
  failed: "部分内容加载失败",
  failedAdvice: "请检查网络连接后重试。",
  reload: "重试",
};
