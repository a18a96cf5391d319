export default { zoomOut: "檢視全圖", zoomIn: "回到蛇的位置" };
