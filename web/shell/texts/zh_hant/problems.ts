export default {
  badLink: "無法開啟此連結",
  notAllowed: (subject: string, found: string, allowed: string) =>
    `${subject}：不能是 ${found}，應為 ${allowed}。`,
  subjects: {
    speed: "速度",
    game: "遊戲",
    option: "選項",
    seed: "種子",
    page: "頁面",
  },
  range: (min: string, max: string) => `${min} 至 ${max}`,
  noOptions: "空白",
  noWasm: "此瀏覽器無法執行 Coil",
  noWasmAdvice: "Coil 需要 WebAssembly。請啟用它，或改用較新的瀏覽器。",
  noMemory: "地圖太大，此裝置無法載入",
  noMemoryAdvice: "記憶體不足，請選擇較小的尺寸。",
  failed: "部分內容載入失敗",
  failedAdvice: "請檢查網路連線後再試一次。",
  reload: "再試一次",
};
