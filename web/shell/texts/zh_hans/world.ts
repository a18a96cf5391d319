export default { zoomOut: "查看全图", zoomIn: "回到蛇的位置" };
