#include<stdio.h>
int open[205],time[205],link[205],index,y1;
int read(void){
	int x=0,c;
	while((c=getchar())<'0');
	do x=x*10+c-'0';while((c=getchar())>='0');
	return x;
}
void write(int x){
	char s[12];
	sprintf(s,"%d\n",x);
	fputs(s,stdout);
}
int main(){
	int n=read(),a=read(),b=read(),i;
	for(i=1;i<=n;i++)link[i]=read();
	time[open[index++]=a]=1;
	for(i=0;i<index;i++){
		int x=open[i];
		if((y1=x+link[x])<=n&&!time[y1])time[open[index++]=y1]=time[x]+1;
		if((y1=x-link[x])>=1&&!time[y1])time[open[index++]=y1]=time[x]+1;
	}
	write(time[b]-1);
	return 0;
}
