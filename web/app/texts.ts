import { translated } from "../ui/language.ts";

const en = {
  noWasm: "This browser cannot run Coil",
  noWasmAdvice: "Coil needs WebAssembly. Switch it on, or use a newer browser.",
  noMemory: "This world is too large for this device",
  noMemoryAdvice: "There is not enough memory for it. Choose a smaller size.",
  failed: "Part of Coil did not load",
  failedAdvice: "Check your connection, then try again.",
  unreachable: "Coil’s site still cannot be reached. Try again when you are back online.",
  dismiss: "Dismiss",
  newVersion: "A new version of Coil is out",
  update: "Update",
};

export const zhHans: typeof en = {
  noWasm: "此浏览器无法运行 Coil",
  noWasmAdvice: "Coil 需要 WebAssembly。请启用它，或换用较新的浏览器。",
  noMemory: "地图太大，此设备无法载入",
  noMemoryAdvice: "内存不足，请选择较小的尺寸。",
  failed: "部分内容加载失败",
  failedAdvice: "请检查网络连接后重试。",
  unreachable: "仍然无法连接 Coil 的网站，请在恢复联网后重试。",
  dismiss: "关闭提示",
  newVersion: "Coil 有新版本了",
  update: "更新",
};

export const zhHant: typeof en = {
  noWasm: "此瀏覽器無法執行 Coil",
  noWasmAdvice: "Coil 需要 WebAssembly。請啟用它，或改用較新的瀏覽器。",
  noMemory: "地圖太大，此裝置無法載入",
  noMemoryAdvice: "記憶體不足，請選擇較小的尺寸。",
  failed: "部分內容載入失敗",
  failedAdvice: "請檢查網路連線後再試一次。",
  unreachable: "仍然無法連上 Coil 的網站，請在恢復連線後再試一次。",
  dismiss: "關閉提示",
  newVersion: "Coil 有新版本了",
  update: "更新",
};

export const appTexts = /* @__PURE__ */ translated("app", en);
