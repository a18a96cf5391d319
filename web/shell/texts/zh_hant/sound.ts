export default {
  sound: "聲音",
  effects: "音效",
  volume: "音量",
  vibration: "震動",
  soundIsOn: "聲音已開啟",
  soundIsOff: "已靜音",
};
