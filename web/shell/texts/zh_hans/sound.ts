export default {
  sound: "声音",
  effects: "音效",
  volume: "音量",
  vibration: "振动",
  soundIsOn: "声音已开启",
  soundIsOff: "已静音",
};
