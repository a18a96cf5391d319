export default { zoomOut: "查看全图 (Z)", zoomIn: "回到蛇的位置 (Z)" };
